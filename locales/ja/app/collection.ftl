collection_title = 問題集
collection_none_yet = 問題集は、保存して順に解いたり印刷したりできる問題のリストです。問題のファイルを開くか、新しく作成してください。
collection_open_file = 問題のファイルを開く
collection_generate = 問題集を作成
collection_make = 作成して保存
collection_stay = すべて作成してから保存するので、それまでこのページを開いたままにしてください。
collection_too_many = 問題集に入れられるのは{ NUMBER($most) }問までです。
collection_progress = { NUMBER($count) }問中{ NUMBER($solved) }問クリア
collection_missing = この問題集はこの端末にありません。削除されたか、連携していない端末のものかもしれません。
collection_name = 名前
collection_default_name = マイ問題集
collection_keep = 問題集として保存
collection_keep_about = 保存すると、解いた問題の記録、並べ替え、印刷ができ、ほかの端末でも使えます。
collection_too_long_to_keep = このリストは長すぎて、すべては保存できません。問題集は{ NUMBER($most) }問までです。
collection_keep_first = 先頭から入る分を保存
collection_not_stored = ブラウザーのストレージがいっぱいか、ブロックされているため、問題集をここに保存できませんでした。
collection_not_synced = 「{ $name }」の内容が端末間で一致していません。{ $cause }
collection_not_restored = 「{ $name }」以降は復元されませんでした。{ $cause }
collection_count = 問題集{ $count }個
collection_restore = 問題集{ $count }個を復元
collection_restored = { $count ->
    [1] 問題集はこの端末にあります。
   *[other] 問題集{ $count }個すべてがこの端末にあります。
}
collection_see_all = 問題集を見る
collection_play = 次の問題を解く
collection_shown_are_solved = 表示中の問題はすべてクリア済みです。残りを見るには、絞り込みを変えてください。
collection_more = その他
collection_more_title = この問題集
collection_delete = この問題集を削除
collection_deleted = 「{ $name }」を削除しました。
collection_rename = 名前を変更
collection_renamed = 名前を「{ $name }」に変更しました。
collection_save = 表示中の{ NUMBER($count) }問をファイルに保存
collection_writing = ファイルを書き出し中
collection_saved = { NUMBER($count) }問を保存しました。
collection_keep_shown = 新しい問題集にコピー
collection_standing = 「{ $name }」{ NUMBER($count) }問中{ NUMBER($solved) }問クリア
collection_show = 表示
collection_show_all = すべて
collection_show_unsolved = 未クリア
collection_show_solved = クリア済み
collection_show_copies = 重複
collection_order = 並び順
collection_order_place = 収録順
collection_order_easiest = 易しい順
collection_order_hardest = 難しい順
collection_order_lowest = SE値が低い順
collection_order_highest = SE値が高い順
collection_order_fewest = 初期数字が少ない順
collection_order_most = 初期数字が多い順
collection_shown = { $count ->
    [0] 該当する問題はありません。
   *[other] { NUMBER($count) }問
}
collection_finding_levels = 難易度を判定中：{ $percent }%
collection_finding_ratings = SE値を計算中：{ $percent }%
collection_copies = { NUMBER($count) }問がほかの問題と重複しています（見た目が違うだけのものを含みます）。
collection_remove_copies = 重複を削除
collection_titled = { NUMBER($number) }. { $title }
collection_unreadable = 新しいNonetが必要
collection_copy_of = 第{ NUMBER($number) }問と重複
collection_remove = 第{ NUMBER($number) }問を削除
collection_not_undone = その間に問題集が削除されたため、元に戻せませんでした。
collection_removed = { NUMBER($count) }問を削除しました。
