### The words of each position of the course. Its key is its lesson's, and its number in the lesson.
### Both are in the footer, where a phone has room for about 110 letters.

# What to look for, and what to do.
course_task =
    { $exercise ->
        [backing-up-1] The fox can jump d4, because d3 behind it is empty. Move a goose there.
        [backing-up-2] The fox attacks c5 from above. Which goose can reach the point where it would land?
        [backing-up-3] The fox will attack twice. Each time, fill the point where it would land.
        [loose-goose-1] A goose is loose if no other can get behind it. Step next to one that cannot run away, and then jump it.
        [loose-goose-2] Nobody stands behind the geese on row 3. Attack one from above, and then jump it.
        [wall-1] The fox wants to step to d4 and attack c4 and e4 at once. Close the gap, or make one of the two safe.
        [wall-2] From the gap on d4 the fox would win the goose on d3. Close the gap without giving it a jump.
        [wall-3] The fox walks along your wall, looking for a way in. Keep it out for two moves.
        [double-attack-1] Only one goose can move in a turn. Step to where you attack two at once, and then jump.
        [double-attack-2] A double attack also works up and down. Step between two geese, and then jump.
        [double-attack-3] This time the gap is two steps away. Walk into it, and then jump.
        [closing-the-net-1] The fox can only step to d7. A goose there would be jumped, so fill the point beyond it first.
        [closing-the-net-2] The fox can only step to a4. Take away the point beyond it, and then close the trap.
        [closing-the-net-3] The fox can run up the edge. Cut it off at the far end, and take its points away one by one.
        [out-of-the-arms-1] The board has four arms, and each is a dead end. Step to where the geese cannot shut you in.
        [out-of-the-arms-2] You are in the top arm, and the geese are about to close it. Get out.
        [out-of-the-arms-3] The bottom arm is a dead end too. Leave it before the geese close it.
        [corners-1] The arms of the board meet at four corners: c3, e3, c5 and e5. Fill the one below the fox, and give it no jump.
        [corners-2] The fox's only way out is the corner on c5. Fill it with a goose that is backed up, and then trap the fox.
        [corners-3] The fox wants to leave the left arm by c5. Get there first, and then trap it.
        [escaping-the-net-1] A goose will close b3 as soon as you leave it. Step to where you can then jump that goose.
        [escaping-the-net-2] The net is nearly shut, and a step will not save you. Find another way out.
        [escaping-the-net-3] You could take a goose. But look where you would land, and stay free.
        [waiting-move-1] You have to move, but every step forward loses a goose. Find a sideways step that gives the fox no jump.
        [waiting-move-2] Again no step forward is safe. Wait, and keep every goose.
        [forced-step-1] Attack a goose that can only run. Then follow it, to a point from which you attack two.
        [forced-step-2] Make a goose step forward, away from its neighbours. Then take the point that it has left.
        [sacrifice-1] The fox can jump to c5 or e7. Stop only the jump out of the arm, and leave d5 in place. Then trap it.
        [sacrifice-2] Stop the jump toward the middle, and allow the one along the edge. Then trap the fox.
        [behind-the-line-1] You are behind the geese, and can jump them from below. Attack two at once.
       *[behind-the-line-2] Go round the end of the line. Chase the goose on c3 away, and take its place.
    }

# Why that worked. It must be true of every solution.
course_why =
    { $exercise ->
        [backing-up-1] That is backing up. A jump needs an empty point to land on, so with d3 filled, d4 is safe.
        [backing-up-2] Geese cannot step back, so help comes from the side or from below. Keep some geese behind your front row.
        [backing-up-3] One goose saved b4 and then a4, by following the fox. After each of its moves, look first for a jump.
        [loose-goose-1] The goose on d4 was boxed in by its neighbours, and no other could reach d3 in time.
        [loose-goose-2] Geese cannot step back, so none could fill c2. The rearmost geese are often the loose ones.
        [wall-1] Now no step attacks two geese. A gap between two geese invites the fox in, so advance side by side.
        [wall-2] You closed it from the side, so d3 still backs up the goose that faces the fox.
        [wall-3] The point below the fox stayed filled. Whenever it steps in front of a gap, close that gap.
        [double-attack-1] From d5 you attacked c5 and e5, and one move could not save both.
        [double-attack-2] From c4 you could jump c5 or c3. Look for a gap between two geese that nobody backs up.
        [double-attack-3] Only c3 could fill the gap on c4, and you would have jumped it there. Head for gaps that the geese cannot close.
        [closing-the-net-1] The fox had to step to d7, and you closed c7 behind it. Fill the far point first, and the near one last.
        [closing-the-net-2] The fox has to move, even into a trap. So leave it one step, and fill the point that it leaves.
        [closing-the-net-3] Each move left the fox less room and no jump. That is how the geese win a game.
        [out-of-the-arms-1] In the middle you have room to run. On c6, in the arm, one move would have trapped you.
        [out-of-the-arms-2] Leave an arm while its way out is open. From c7 you would never have got back to c5.
        [out-of-the-arms-3] From c3 you can run on to b3. On d2 you would have had only one way out, and the geese would have closed it.
        [corners-1] From c5 the fox would have won the goose on c4. A corner touches two arms, so take it before the fox does.
        [corners-2] With the corner shut, the fox had to go deeper in. The goose on c4 stayed to back up c5.
        [corners-3] Here the fox came from the side, so d5 stayed to back up c5. Shut the corner first, and then close in.
        [escaping-the-net-1] If c3 now steps to b3, you jump it. From b4 you could not have, because no jump leaves the board.
        [escaping-the-net-2] A jump takes a goose and carries you out of the net. When you are hemmed in, look for a goose with nobody behind it.
        [escaping-the-net-3] The goose on c2 was bait: from c1 you would never have got out. Before a jump, check the way back.
        [waiting-move-1] That is a waiting move. Your geese stay backed up, and now it is the fox that has to move.
        [waiting-move-2] A goose that steps forward can never come back, but one that steps sideways can. When in doubt, look sideways first.
        [forced-step-1] The goose on e5 could only run to f5. That freed e5 for your double attack.
        [forced-step-2] The goose on c5 could only run to c6. From c5 you then attacked both b5 and c6.
        [sacrifice-1] The fox had to jump, since it had no other move. A goose is a small price for the trap, which wins the game.
        [sacrifice-2] You chose which goose to lose. The jump to g5 kept the fox in the arm, where you could shut it in.
        [behind-the-line-1] From d3 you attacked c3 and d4. Geese cannot step back, so those that have passed you cannot chase you.
       *[behind-the-line-2] Nobody stood on c5, so you could jump c4 from below. Geese line up against a fox in front, so get behind them.
    }
