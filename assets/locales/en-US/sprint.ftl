### Sprints: short games from a book of late positions.

rules_sprint_aim =
    A sprint is a short game: it starts late, with nine or ten geese left. In a match, each start is played twice, with the sides swapped.

    🪿 **The geese win** by trapping the fox, so that it can neither step nor jump.
    🦊 **The fox wins** by leaving only eight geese, or when the geese have no move.

stats_sprint_ladder_title = ⚡ Levels beaten in sprints: { $beaten } of { $levels }

# Answers a request to review, retry or analyse the first round of a pair.
refusal_pair_not_over = The next round has the same start, and is still being played. Ask again when it is over.
