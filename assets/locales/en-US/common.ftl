### Names and labels that many messages use.
###
### In every file: players' names come ready made, and cannot be inflected. $time reads "in 2 days" in the
### reader's language. Points (d4), moves (d4xd2) and whatever is in backticks stay as they are. A footer is
### plain text, with no Markdown. A value that picks a variant, such as $side, is never shown.

# The name of this language, in this language. It is its label wherever a language is chosen.
language_name = English

# Stands for a name that is blank or deleted. Names have at most 32 characters.
name_anonymous = Anonymous

# One of two people who share a device.
name_hotseat =
    { $seat ->
        [first] Player 1
       *[second] Player 2
    }

name_computer =
    { $level ->
        [beginner] Beginner computer
        [easy] Easy computer
        [casual] Casual computer
        [medium] Medium computer
        [tricky] Tricky computer
        [tough] Tough computer
       *[hard] Hard computer
    }

# The next three tell apart two players of one name. The host made the challenge.
name_host = { $name } the host
name_guest = { $name } the guest
name_human = { $name } the human

# A game's number, in a footer or as the text of a link.
game_name = Game { $game }

# Rounds. Other messages have this after a colon, as $tally.
tally = { $wins } won, { $losses } lost, { $draws } drawn

# Other messages have this after the rule set's name, as $summary.
rule_set_summary =
    { $rule_set ->
        [sprint] a short game from a late position
        [classic] 13 geese, no diagonals
        [thirteen] 13 geese that move any way; chain jumps
        [fifteen] 15 geese that move any way; chain jumps
       *[seventeen] 17 geese; the fox must jump
    }

# Stands alone. A message that quotes it may choose by $rule_set instead, to inflect the name.
rule_set_name =
    { $rule_set ->
        [sprint] sprint
        [classic] classic
        [thirteen] thirteen
        [fifteen] fifteen
       *[seventeen] seventeen
    }

# Stands alone. A message that quotes it may choose by $level instead, to inflect the name.
level_name =
    { $level ->
        [beginner] beginner (1)
        [easy] easy (2)
        [casual] casual (3)
        [medium] medium (4)
        [tricky] tricky (5)
        [tough] tough (6)
       *[hard] hard (7)
    }

# The colour of a player's pieces, standing alone.
colour_name =
    { $colour ->
        [orange] orange
        [white] white
        [red] red
        [yellow] yellow
        [green] green
        [blue] blue
        [purple] purple
        [pink] pink
       *[black] black
    }
