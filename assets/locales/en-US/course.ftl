### The course. A lesson's name is its theme_name, and its words are in lessons.ftl.

course_title = 🎓 Learn to win
course_about = Each lesson is one idea, in a few positions. A wrong move costs nothing.

course_side =
    { $side ->
        [fox] 🦊 As the fox
       *[geese] 🪿 As the geese
    }

course_basics = The rules
course_pick = Pick a lesson
course_tally = Lessons done: { $done } of { $lessons }
course_position = Position { $number } of { $positions }

# The rest answer a move, in the footer. $at lists the points of one or more geese.
course_attacks = ✅ { $played } attacks { $at }. The geese answer { $reply }.

course_hold_on =
    { $side ->
        [fox] You are not out yet.
       *[geese] Keep the geese safe once more.
    }

course_trapped =
    { $moves ->
        [1] ❌ After { $played } the geese trap you with { $reply }. Try again.
       *[other] ❌ After { $played } the geese play { $reply }, and go on to trap you whatever you do. Try again.
    }

course_leaves_room = ❌ { $played } takes no room from the fox, so it has time for { $reply }. Try again.
course_no_attack = ❌ { $played } attacks no goose, so the geese have time for { $reply }. Try again.
course_parried = ❌ { $played } attacks { $at }, but the geese defend with { $reply }. Try again.

button_lessons = Lessons
button_next_theme = Next: { theme_name }

# Opens the trainer on the lesson's theme. It shares a row with Lessons.
button_more_like_this = More puzzles
