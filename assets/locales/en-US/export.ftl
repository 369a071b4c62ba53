### A server's results as a spreadsheet.

export_games = The file has a row for each finished round, { $rows } in all. Private games are left out.
export_hidden_channels = So are games in channels that you cannot see.
export_leaderboard = The file has a row for each player on the all-time leaderboards, { $rows } in all.
export_tournament = These are the standings of { $name }, tournament { $id }.
export_description = A table for a spreadsheet, as CSV.

# The mark before a number's decimals. With a comma, the file's cells are parted by semicolons.
export_decimal_mark = { "." }

refusal_export_too_large = That is too much for one export, which holds at most { $limit } rows and 10 MB. Export the games of one `tournament` at a time.
refusal_which_tournament_to_export = Several tournaments fit. Pick one in the `tournament` option.
refusal_server_export_under_way = An export of this server is under way. Try again in a moment.
