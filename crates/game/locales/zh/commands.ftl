## 逐行模式

plain-cards = { $round }：  { $cards }
plain-verdict-keys = 请输入 y（有解）、n（无解）或算式。（{ $seconds } 秒）
plain-time-left = （{ $seconds } 秒）
plain-help-keys = 输入“提示”看提示，输入“放弃”看解法，输入“退出”结束。
plain-skip-keys = 输入“提示”看提示，输入“跳过”做下一题，输入“退出”结束。
plain-solutions = 解法：
and-more = ……还有 { $count } 种

## solve、check、rate 和 census

no-solution = 无解。
no-solution-but-minus = 只有在开头加负号才能算出：{ $solution }
closest = 算不出目标数。最接近的是 { $value }。
unknown = 不确定：搜索提前结束了，可能有解。
working = 正在计算
same-as = 与第 { $place } 个答案相同。
explain-postfix = 后缀表达式：{ $postfix }
missed = 没找到的解法（{ $count } 种）：
missed-none = 所有解法都找到了。
rating = { $level }，{ $difficulty }
rating-reason = { $rating }：{ $reason }
rating-estimate = { $rating }（未经校准的估计）
census-total = { $hands } 组牌共 { $games } 道题，其中 { $solvable } 道有解（{ $share }%）。
census-reaching-all = { $hands } 组牌能算出每一个目标数。
census-by-solutions = 按解法数统计的牌组数
census-by-target = 能算出各目标数的牌组数（一段目标数取平均）

## 记录

daily-is-fixed = 每日挑战对所有人都一样，除了 --rules junior 或 starter，其他选项不起作用。
nothing-missed = 没有需要重练的错题。
history-not-saved = 注意：记录无法保存到 { $path }：{ $cause }。游戏可以继续。
history-not-read = 无法读取 { $path } 中的记录：{ $cause }。
history-damaged = 文件已损坏，或者不是 make24 的文件
history-newer = 文件来自更新版本的 make24
history-unusable = 文件无法使用，可能是没有权限，或者磁盘已满
history-busy = 别的程序正在使用 { $file }，请关掉它再试
history-saved-later = 注意：别的程序正在使用 { $path }。游戏可以继续，文件空出来以后会自动保存。
history-still-busy = 记录文件仍被占用，有 { $count } 条记录没有保存。
history-waiting = 别的程序正在使用记录文件，所以最新的记录先保存在旁边的 { $path } 里。记录文件空出来以后，make24 下次运行时会把它们并进去。
history-read-only = 文件是只读的
stats-empty = “{ $player }”还没有游戏记录。
stats-others = 其他玩家（用 --player 查看）：{ $players }
stats-totals = { $player }：共 { $rounds } 题，答对 { $won } 题（{ $accuracy }），累计 { $score } 分。
stats-streak = 连续天数：{ $days }
stats-times = 通常用时（中位数）
stats-solved = 解出 { $count } 题
stats-best = 最高分
stats-trend = 趋势：每天的答对题数、通常用时和正确率

plain-nearest-keys = 输入一个算式，就算报出了它的得数。
