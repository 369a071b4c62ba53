### The puzzle trainer, and progress in stats.

trainer_title = Puzzle trainer
button_trainer = { trainer_title }
trainer_rating = Puzzle rating: { $rating }
trainer_about_rated = Only your first try is rated.
trainer_about_repeat = You have had this puzzle before, so it is unrated.
trainer_too_hard = This puzzle is far above your rating.
trainer_about_blunder = From your game { $game }, where { $played } was a blunder. It is unrated, and comes back until you solve it.
refusal_in_rated_puzzle = That is too close to your rated puzzle. Try it first, in the puzzle trainer.

trainer_about_finished =
    Themes: { $themes }
    Difficulty: { $difficulty }

trainer_pick_theme = Pick a theme
trainer_any_theme = All themes

# The arms are those of the cross-shaped board.
theme_name =
    { $theme ->
        [backing-up] Backing up
        [wall] The wall
        [waiting-move] Waiting move
        [corners] Corners
        [sacrifice] Sacrifice
        [closing-the-net] Closing the net
        [loose-goose] Loose goose
        [double-attack] Double attack
        [forced-step] Forced step
        [behind-the-line] Behind the line
        [out-of-the-arms] Out of the arms
       *[escaping-the-net] Escaping the net
    }

# $moves is always 4.
puzzle_task_defence =
    { $side ->
        [fox] 🦊 You are the fox. Find a move that keeps you out of the trap for the next { $moves } moves.
       *[geese] 🪿 You are the geese. Find a move that keeps every goose safe for the next { $moves } moves.
    }

puzzle_refuted_defence =
    { $side ->
        [fox] ❌ After { $played } the geese answer { $reply }, and you cannot avoid the trap. Try again.
       *[geese] ❌ After { $played } the fox answers { $reply }, and a goose is lost. Try again.
    }

picture_goal_save_geese = Lose no goose
picture_goal_escape = Avoid the trap

progress_title = Progress
progress_weakest = Weakest theme: { theme_name } ({ $solved } of { $tried } solved)
button_train_theme = Train: { theme_name }
