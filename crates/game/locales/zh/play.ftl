## 模式

title = 24 点
mode-classic = 经典
mode-practice = 练习
mode-sprint = 冲刺
mode-daily = 每日挑战
about-classic = 先判断有没有解，再在限定时间内算出来。
about-practice = 自己出牌或者随机发牌。不限时间，可以看提示。
about-sprint = { $seconds } 秒内做对的题越多越好。跳过一题扣 { $cost } 秒。
about-daily = 五道题，由易到难，今天所有人的题都一样。
scoring-classic = 算对或者正确判断“无解”得 { $full } 分。说对了“有解”，但三次都没算对，得 { $consolation } 分。
scoring-sprint = 每题 1 分，靠提示看到答案的不得分。
scoring-hints = 每题 { $full } 分，每看一条新提示扣 { $cost } 分，最少得 { $least } 分。
daily-is-played = 今天的题已经做完了，明天还有五道新题。
daily-is-outdated = 这是 { $date } 的题。
setup-too-many-cards = 游戏中一组牌最多 { $limit } 张；用 ^、√ 或 ! 时最多 { $with_signs } 张。
setup-nothing-to-deal = 没有找到符合这些选项、又能算出目标数的牌。请换一下牌、难度或目标数。
setup-nothing-unsolvable = 这样的牌里找不到无解的题。请少发几张牌，或者只发有解的题。
setup-size = 发牌时，一组牌要有 { $low } 到 { $high } 张。

## 一局

round = 第 { $round } 题
round-of = 第 { $round } 题，共 { $rounds } 题
ask-cards = 请输入 { $size } 张 { $low } 到 { $high } 的牌，不输入就随机发牌。
ask-verdict = 这些牌能算出 { $target } 吗？
ask-answer = 请算出 { $target }。
ask-answer-limited = 没错，有解。请算出 { $target }！你有 { $attempts } 次机会。
that-makes = 结果是 { $value }。
attempts-left = 还剩 { $attempts } 次机会。
no-help-in-classic = 经典模式没有提示，也不能跳过。
answer-wanted = 请写出算式。
cards-not-of-deck = 这里要 { $size } 张牌，每张都在 { $low } 到 { $high } 之间，用空格隔开。
cards-unsolvable = { $cards } 算不出 { $target }，无解。请换一组牌。
cards-need-fractions = { $cards } 要用到分数才能算出 { $target }，现在的规则不允许。请换一组牌，或者改用“标准”规则。
cards-need-negatives = { $cards } 要用到负数才能算出 { $target }，现在的规则不允许。请换一组牌，或者改用“标准”规则。
pick-two-tiles = 请选两张不同的牌。
tiles-left = 还剩：{ $tiles }
hint-technique = 提示：{ $technique }。
hint-technique-and-aim = 提示：{ $technique }。想办法凑成 { $sum }。
hint-only-sums = 不用乘法和除法。
hint-both = 一部分牌凑 { $one }，另一部分牌凑 { $other }。
hint-partner = 留着 { $kept }，用其余的牌凑 { $wanted }。
hint-partner-anew = 留着 { $kept }，把其余的牌合起来，再凑一个 { $wanted }。
hint-save-step = 提示：把 { $sum } 留到后面再算。
hint-save-target = 提示：现在要把多余的牌用掉。
hint-make-1 = 把多余的牌凑成 1，乘 1 不会改变结果。
hint-make-0 = 把多余的牌凑成 0，加 0 不会改变结果。
hint-use-1 = 别忘了，乘 1 不会改变结果。
hint-use-0 = 别忘了，加 0 不会改变结果。
hint-last-step = 提示：只差一步了，四种运算都试一试。
hint-first-step = 提示：第一步是 { $step }。
hint-solution = 答案：{ $steps }
hint-already-there = 提示：有一张牌本身就是答案。
hint-undo = 提示：这样走不通，请撤销一步。
hint-no-solution = 提示：这些牌也许无解。

## 结束

outcome-solved = 答对了！
outcome-true_no = 答对了，确实无解！
outcome-false_yes = 可惜，这题无解。
outcome-false_no = 可惜，这题有解。
outcome-out_of_attempts = 机会用完了，不过“有解”判断对了。
outcome-wrong = 答错了。
outcome-timed_out = 时间到。
outcome-skipped = 已跳过。
outcome-unfinished = 未完成。
seconds = { $seconds } 秒
over-minutes = 超过 { $minutes } 分钟
points-and-time = 得 { $points } 分，用时 { $time }。
reveal-solution = 一种解法：{ $solution }
reveal-none = 这些牌无解。
reveal-only-fractions = 只用整数时无解。用分数可以这样算：{ $solution }
total = 总分：{ $total }

mode-nearest = 比谁接近
about-nearest = 在限定时间内，算得离目标越近越好。
scoring-nearest = 正好算出得 { $exact } 分，相差不超过 { $near } 得 { $for_near } 分，不超过 { $far } 得 { $for_far } 分。
ask-nearest = 尽量接近 { $target }。
number-wanted = 请用这些牌算出一个数，离目标越近越好。
nearest-so-far = 目前最接近的是 { $value }，相差 { $distance }。
outcome-near = 接近了，但还不是目标。
declared-near = 你算出了 { $value }，相差 { $distance }。
best-possible = 最好的结果：{ $solution }
nearest-possible = { $target } 是算不出来的。最好的结果：{ $solution }
changes-nothing = { $sum } 不会改变这个数。
hint-new-sign = 提示：试试 { $sum }。
cards-need-signs = 不用 × 或 ÷，{ $cards } 算不出 { $target }。请换一组牌。
changed-size = { $value } 张牌
changed-target = 凑 { $value }
changed-signs = { $value }
changed-fractions = 可用分数
changed-no-fractions = 不用分数
changed-negatives = 可有负数
changed-no-negatives = 不出现负数
changed-use = { $value ->
        [all] 每张都用
       *[any] 不必全用
    }
none-nearer = 已经没有更接近的了。
