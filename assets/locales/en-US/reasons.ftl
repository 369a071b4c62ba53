### The reasons that hints and reviews give. Those that begin with hint_ go on from coach.ftl.

# $other is another move.
hint_slips_behind =
    { $geese ->
        [one] It slips behind the goose on { $at }, and geese cannot step back.
       *[other] It slips behind the geese on { $at }, and geese cannot step back.
    }

hint_keeps_room =
    { $room ->
        [one] It keeps room to move: after { $other } the geese could shut the fox into { $room } point.
       *[other] It keeps room to move: after { $other } the geese could shut the fox into { $room } points.
    }

hint_pins = It ties down the goose on { $guard }: if that one moves, the fox can jump { $goose }.
hint_leaves_arm = It heads out of the arm of the cross, where a fox is easiest to trap.
hint_stalks = From there the fox can go on to { $next } and attack { $at }.
hint_backs_up = It backs up { $at }, which the fox could otherwise attack.
hint_waits = It is a waiting move: every step forward would lose a goose.

# How the fox wins a goose by stepping to $to. One of these is a hint's reason, or the $how of a mistake.
tactic_attack = From { $to } the fox attacks { $at }, and every defence leaves it a jump.
tactic_double_attack = From { $to } the fox attacks { $at } and { $last } at once, and gets a goose whatever the defence.
tactic_forced_step = The fox waits on { $to }. The geese must move, and every move gives it a jump.

tactic_combination =
    { $moves ->
        [one] By way of { $to } the fox gets a goose in { $moves } move, whatever the defence.
       *[other] By way of { $to } the fox gets a goose in { $moves } moves, whatever the defence.
    }

# Why the move $played is worse than $better. With a heading, one of these has to fit six lines of a phone's footer.
fault_ignores_attack = The fox was attacking { $at }, and { $played } leaves that goose to be jumped. { $better } was safe.
fault_steps_into_jump = { $played } puts a goose beside the fox with an empty point behind it, so the fox can jump it. { $better } was safe.
fault_unguards = { $played } empties the point behind { $at }, so the fox can jump that goose. { $better } was safe.
fault_allows_chain = After { $played } the fox can jump { $at } in one move. { $better } leaves it no such chain.
fault_allows = { $played } loses a goose. { $how }
fault_misses_jump = The fox could have taken { $at } with { $better }.
fault_misses = { $better } would have won a goose. { $how }

fault_allows_win =
    { $side ->
        [fox]
            { $moves ->
                [one] After { $played } the geese trap the fox in { $moves } move, whatever it does. { $better } holds out longer.
               *[other] After { $played } the geese trap the fox in { $moves } moves, whatever it does. { $better } holds out longer.
            }
       *[geese]
            { $moves ->
                [one] After { $played } the fox wins in { $moves } move, whatever the geese do. { $better } holds out longer.
               *[other] After { $played } the fox wins in { $moves } moves, whatever the geese do. { $better } holds out longer.
            }
    }

fault_misses_win =
    { $side ->
        [fox]
            { $moves ->
                [one] { $better } would have won in { $moves } move, whatever the geese did.
               *[other] { $better } would have won in { $moves } moves, whatever the geese did.
            }
       *[geese]
            { $moves ->
                [one] { $better } would have trapped the fox in { $moves } move, whatever it did.
               *[other] { $better } would have trapped the fox in { $moves } moves, whatever it did.
            }
    }

fault_shut_in =
    { $room ->
        [one] After { $played } the geese can shut the fox into { $room } point. { $better } keeps more room.
       *[other] After { $played } the geese can shut the fox into { $room } points. { $better } keeps more room.
    }

fault_leaves_room =
    { $room ->
        [one] { $played } lets the fox roam over { $room } point. { $better } would have left it only { $instead }.
       *[other] { $played } lets the fox roam over { $room } points. { $better } would have left it only { $instead }.
    }

fault_allows_breakthrough =
    { $moves ->
        [one] After { $played } the fox breaks through to row { $rank } in { $moves } move, and geese cannot step back. { $better } keeps it out.
       *[other] After { $played } the fox breaks through to row { $rank } in { $moves } moves, and geese cannot step back. { $better } keeps it out.
    }

fault_misses_breakthrough =
    { $moves ->
        [one] { $better } breaks through to row { $rank } in { $moves } move, behind geese that cannot step back. After { $played } they can stop that.
       *[other] { $better } breaks through to row { $rank } in { $moves } moves, behind geese that cannot step back. After { $played } they can stop that.
    }

fault_stays_in_arm = { $played } leaves the fox in an arm of the cross, where it is easiest to trap. { $better } is nearer the open middle.

fault_estimate = The computer rates { $better } higher than { $played }.
