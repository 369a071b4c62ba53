//! The rules, notation and computer player of Fox and Geese.
