### The tutorial and puzzles.

tutorial_offer = New to Fox and Geese? Learn it in a minute.

# A lesson speaks in the footer. The task follows this, and each of the next four.
tutorial_teaching =
    { $lesson ->
        [step] You are the fox. Pieces stand on points, and step along the lines, one point a turn.
        [jump] The fox takes a goose by jumping over it, onto the empty point right behind it.
        [wall] Now you are the geese. They step forward or sideways, never back, and cannot jump. The point behind d3 is empty, so the fox could jump that goose.
       *[trap] The geese win when the fox can neither step nor jump. It is in the top corner.
    }

tutorial_wrong_way = ❌ That steps to { $to }. { $target } is the point right above the fox. Try again.
tutorial_only_a_step = ❌ { $played } is only a step, and takes nothing. A jump's button says Jump. Try again.
tutorial_hangs = ❌ After { $played } the fox jumps the goose on { $at }, because { $to } is empty. Try again.
tutorial_escapes = ❌ After { $played } the fox can still step to { $to }. Try again.

tutorial_task =
    { $lesson ->
        [step] Step up to { $target }.
        [jump] Take the goose that has strayed.
        [wall] Close the gap.
       *[trap] Trap the fox in one move.
    }

tutorial_passed =
    { $lesson ->
        [step] ✅ That is a step. The fox may go up, down, left or right.
        [jump] ✅ Taken! The fox wins when it has taken { $geese } geese.
        [wall] ✅ The wall holds. A goose is safe while the point behind it is filled, so advance together.
       *[trap]
            ✅ Trapped! The geese win.
            That is the whole game. Try it against the easy computer.
    }

tutorial_progress = Tutorial · lesson { $number } of { $lessons } · { rule_set_name } rules

tutorial_title =
    { $lesson ->
        [step] 🎓 Step
        [jump] 🎓 Jump
        [wall] 🎓 Keep the wall
       *[trap] 🎓 Close the trap
    }

# What answers a move is in the footer. $side is the solver's.
puzzle_right =
    { $side ->
        [fox] ✅ { $played } is right. The geese answer { $reply }.
       *[geese] ✅ { $played } is right. The fox answers { $reply }.
    }

puzzle_task =
    { $side ->
        [fox]
            { $moves ->
                [one] 🦊 You are the fox. Win a goose in { $moves } move, against the best defence.
               *[other] 🦊 You are the fox. Win a goose in { $moves } moves, against the best defence.
            }
       *[geese]
            { $moves ->
                [one] 🪿 You are the geese. Trap the fox in { $moves } move, against the best defence.
               *[other] 🪿 You are the geese. Trap the fox in { $moves } moves, against the best defence.
            }
    }

puzzle_refuted =
    { $side ->
        [fox] ❌ After { $played } the geese answer { $reply }, and no goose can be won in time. Try again.
       *[geese] ❌ After { $played } the fox answers { $reply }, and it cannot be trapped in time. Try again.
    }

puzzle_missed =
    { $side ->
        [fox] ❌ { $played } takes no goose, and leaves no move to take one. Try again.
       *[geese] ❌ { $played } does not trap the fox. Try again.
    }

puzzle_day_over = Its day is over. `/foxgeese puzzle` has today's.

# $clock is a time of day.
puzzle_ends = ⏳ Ends at { $clock }, { $time }.
puzzle_newer = `/foxgeese puzzle` has today's.
puzzle_next = The next daily puzzle comes { $time }.

puzzle_solved =
    { $tries ->
        [0] 🎉 Solved, with no wrong try!
        [one] 🎉 Solved, after { $tries } wrong try!
       *[other] 🎉 Solved, after { $tries } wrong tries!
    }

puzzle_solved_late = Its day is over, so it does not count.
puzzle_solution = The solution:

puzzle_give_up_streak =
    { $days ->
        [one] Give up and see the solution? That ends your streak of { $days } day.
       *[other] Give up and see the solution? That ends your streak of { $days } days.
    }

puzzle_give_up = Give up and see the solution? You cannot try this puzzle again.

puzzle_shared =
    { $tries ->
        [0] { $solver } solved it, with no wrong try.
        [one] { $solver } solved it, after { $tries } wrong try.
       *[other] { $solver } solved it, after { $tries } wrong tries.
    }

puzzle_about_daily = Classic rules. The same for everyone, and harder as the week goes on.
puzzle_about_practice = Classic rules. It does not count for your streak or the leaderboard.

puzzle_title_daily =
    🧩 Puzzle of { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }


puzzle_streak =
    { $current ->
        [one] 🔥 Streak: { $current } day; best: { $best }.
       *[other] 🔥 Streak: { $current } days; best: { $best }.
    }
