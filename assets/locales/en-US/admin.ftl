### Replies to those who manage a server, and permissions that the bot lacks.

admin_ended = Game { $game } is ended, with no result for the round in play. Its earlier rounds stand.
admin_voided = The results of game { $game } are void. Their scores and their own rating changes have been taken back. The rating changes of later rounds stay as they were.
admin_confirm_reset = Reset this server's leaderboard? Every board is emptied and every rating starts afresh. Games and each player's own stats are kept. This cannot be undone.
admin_was_reset = The leaderboard has been reset.

admin_check_line =
    { $granted ->
        [yes] ✅ { admin_permission }: granted
       *[no] ❌ { admin_permission }: missing
    }

admin_check_passed = The bot has all that it needs in this channel.
admin_check_failed = Games still work by button here, but the rest needs what is missing.
admin_check_title = Permissions here

# Name each permission as Discord does in this language.
admin_permission =
    { $permission ->
        [view] **View Channel**, to update boards between clicks
        [send] **Send Messages**, to remind players of their turn
        [threads] **Send Messages in Threads**, to remind players of their turn
        [embed] **Embed Links**, to update boards between clicks
        [create] **Create Public Threads**, to give each game a thread
        [history] **Read Message History**, to see whether a post arrived
        [roles] **Manage Roles**, to give the champion their role
       *[attach] **Attach Files**, to show the board as a picture
    }

# $list has a line of admin_permission for each.
admin_lacking =
    You can play on, but in this channel I lack:
    { $list }
    A server admin can grant that; `/foxgeese-admin check` shows how things stand.

admin_without_bot = You can play by button, but this server added my commands without the `bot` scope, so I am not a member: there are no deadlines or reminders. A server admin can mend that with this link.
admin_cannot_attach = I cannot send the file, because I lack Attach Files here. Try in another channel.
