hint_slips_behind = { $at }のガチョウの背後に回ります。ガチョウは後ろへ戻れません。
hint_keeps_room = 動ける範囲を保ちます。{ $other }だと{ $room }か所に狭められます。
hint_pins = { $guard }のガチョウを動けなくします。動けば{ $goose }を取れます。
hint_leaves_arm = 閉じ込められやすい十字の腕から、中央へ向かいます。
hint_stalks = そこから{ $next }へ進めば、{ $at }を狙えます。
hint_backs_up = キツネに狙われそうな{ $at }を支えます。
hint_waits = 待ちの手です。どの前進もガチョウを1羽失います。
tactic_attack = キツネは{ $to }から{ $at }を狙い、どう守られてもジャンプできます。
tactic_double_attack = キツネは{ $to }から{ $at }と{ $last }を同時に狙い、どう守られても1羽取れます。
tactic_forced_step = キツネは{ $to }で待ちます。ガチョウは動くしかなく、どの手でもジャンプを許します。
tactic_combination = キツネは{ $to }を通って、どう守られても{ $moves }手で1羽取れます。
fault_ignores_attack = { $at }が狙われていたのに、{ $played }では取られてしまいます。{ $better }なら安全でした。
fault_steps_into_jump = { $played }は、後ろが空いたままキツネの隣に出るので、跳び越えられます。{ $better }なら安全でした。
fault_unguards = { $played }で{ $at }の後ろが空き、キツネに跳び越えられます。{ $better }なら安全でした。
fault_allows_chain = { $played }の後、キツネは{ $at }を1手で取れます。{ $better }ならこの連続ジャンプはありません。
fault_allows = { $played }はガチョウを1羽失います。{ $how }
fault_misses_jump = キツネは{ $better }で{ $at }を取れたはずです。
fault_misses = { $better }ならガチョウを1羽取れました。{ $how }

fault_allows_win =
    { $side ->
        [fox] { $played }の後は、どう指しても{ $moves }手で閉じ込められます。{ $better }のほうが長く粘れます。
       *[geese] { $played }の後は、どう指しても{ $moves }手でキツネが勝ちます。{ $better }のほうが長く粘れます。
    }

fault_misses_win =
    { $side ->
        [fox] { $better }なら、どう守られても{ $moves }手で勝てました。
       *[geese] { $better }なら、どう逃げられても{ $moves }手でキツネを閉じ込められました。
    }

fault_shut_in = { $played }の後、ガチョウはキツネの範囲を{ $room }か所に狭められます。{ $better }のほうが広く動けます。
fault_leaves_room = { $played }ではキツネが{ $room }か所を動き回れます。{ $better }なら{ $instead }か所だけでした。
fault_allows_breakthrough = { $played }の後、キツネは{ $moves }手で{ $rank }段目へ突破します。ガチョウは後ろへ戻れません。{ $better }なら防げました。
fault_misses_breakthrough = { $better }なら{ $moves }手で{ $rank }段目へ突破し、戻れないガチョウの背後に出られました。{ $played }では防がれます。
fault_stays_in_arm = { $played }では、閉じ込められやすい十字の腕に残ります。{ $better }のほうが中央に近い手です。

fault_estimate = CPUは{ $played }より{ $better }を高く評価しています。
