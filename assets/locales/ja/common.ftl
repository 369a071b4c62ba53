language_name = 日本語
name_anonymous = 匿名

name_hotseat =
    { $seat ->
        [first] プレイヤー1
       *[second] プレイヤー2
    }

name_computer =
    { $level ->
        [beginner] 入門CPU
        [easy] 初級CPU
        [casual] 初中級CPU
        [medium] 中級CPU
        [tricky] 中上級CPU
        [tough] 上級CPU
       *[hard] 最強CPU
    }

name_host = { $name }（ホスト）
name_guest = { $name }（ゲスト）
name_human = { $name }（人間）
game_name = 対局{ $game }
tally = { $wins }勝{ $losses }敗{ $draws }分

rule_set_summary =
    { $rule_set ->
        [sprint] 終盤の局面から始める短い対局
        [classic] ガチョウ13羽、斜めの移動なし
        [thirteen] 全方向に動くガチョウ13羽、連続ジャンプあり
        [fifteen] 全方向に動くガチョウ15羽、連続ジャンプあり
       *[seventeen] ガチョウ17羽、キツネはジャンプ必須
    }

rule_set_name =
    { $rule_set ->
        [sprint] スプリント
        [classic] クラシック
        [thirteen] 13羽式
        [fifteen] 15羽式
       *[seventeen] 17羽式
    }

level_name =
    { $level ->
        [beginner] 入門（1）
        [easy] 初級（2）
        [casual] 初中級（3）
        [medium] 中級（4）
        [tricky] 中上級（5）
        [tough] 上級（6）
       *[hard] 最強（7）
    }

colour_name =
    { $colour ->
        [orange] オレンジ
        [white] 白
        [red] 赤
        [yellow] 黄
        [green] 緑
        [blue] 青
        [purple] 紫
        [pink] ピンク
       *[black] 黒
    }
