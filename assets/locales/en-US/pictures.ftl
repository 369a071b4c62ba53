### Words that are drawn into pictures.
