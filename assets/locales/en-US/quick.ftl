### Quick games, and the alerts about them.

quick_waiting = { $host } is waiting for a quick game.
quick_get_ready = { $opponent } is here to play. { $player }, tap **Ready** to begin.
quick_terms = Two short rated rounds, one on each side. You each have { $minutes } min a round, plus { $seconds } s a move.

# Asks to be told when somebody is waiting.
button_start_alerts = Alert me
button_stop_alerts = Stop alerts
quick_alert_reason = You asked to be told, at most once a day.
quick_alerts_started = I will tell you when somebody in this server is waiting for a quick game, at most once a day.
quick_alerts_stopped = I will send you no more quick game alerts from this server.

refusal_quick_needs_server = Quick games work only in a server that has added me. Here, tap **Play** to play the computer.
