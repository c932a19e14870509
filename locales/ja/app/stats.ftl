stats_title = 統計
stats_empty = ゲームをクリアすると、ここにタイムが表示されます。
stats_without_help = 補助なし
stats_with_help = 補助あり
stats_solved = クリア
stats_best = ベスト
stats_about_help = 補助とは、ヒント、解く様子の表示、チェック、答え表示、リンクやファイルから入った数字のことです。数字の大半がそうして入ったゲームや、前に解いた問題のゲームは数えません。
stats_no_level = 難易度なし
stats_trend = 推移
stats_plot_label = { $level }：{ $games }ゲームのタイム
stats_plot_legend = 点は補助なし、輪は補助ありのゲームです。線は、直近5つの点の中央値です。
stats_plot_change = 中央値は{ $first }から{ $last }になりました。
stats_plot_game = { $had_help ->
    [true] { $date }：{ $time }、補助あり
   *[false] { $date }：{ $time }
}
stats_no_date = 日付なし
stats_techniques = 習得したテクニック
stats_techniques_about = 補助なしでクリアした問題でソルバーが使うテクニックと、ドリルで習得したテクニックです。
stats_techniques_busy = ゲームを集計中…
stats_mastered_in_both = { $puzzles }問とドリル
stats_mastered_in_puzzles = { $puzzles }問
stats_mastered_in_drills = ドリル
stats_next_technique = 次に学ぶなら：{ $link }
