stats_title = 统计
stats_empty = 完成一局后，你的用时就会显示在这里。
stats_without_help = 独立完成
stats_with_help = 用过帮助
stats_solved = 完成
stats_best = 最快
stats_about_help = 帮助包括提示、观看求解、检查、揭示格子，以及来自链接或文件的数字。如果大部分数字都是这样得来的，或者这道题你以前做出来过，这一局就不计入。
stats_no_level = 未定级
stats_trend = 趋势
stats_plot_label = { $level }：{ $games }局的用时
stats_plot_legend = 实心点是独立完成的，空心点是用过帮助的。折线是最近五个实心点的中位数。
stats_plot_change = 中位数从{ $first }变为{ $last }。
stats_plot_game = { $had_help ->
    [true] { $date }：{ $time }，用过帮助
   *[false] { $date }：{ $time }
}
stats_no_date = 无日期
stats_techniques = 已掌握的技巧
stats_techniques_about = 包括你独立完成的题目中求解器用到的技巧，以及在练习中掌握的技巧。
stats_techniques_busy = 正在分析你的游戏…
stats_mastered_in_both = { $puzzles }道题及练习
stats_mastered_in_puzzles = { $puzzles }道题
stats_mastered_in_drills = 练习
stats_next_technique = 接下来可以学：{ $link }
