## 全屏

menu-missed = 错题重练
about-missed = 把以前没做出来的题再练一遍。
menu-level = 难度：◂ { $level } ▸
menu-language = 语言：English [中文]
score = 得分 { $score }
your-answer = 你的答案：{ $answer }
only-solution = 这是唯一的解法。
other-solutions = 其他解法：{ $solutions }
all-solutions = 解法：{ $solutions }
more-rounds = ↓ 还有 { $count } 题
keys-menu = 回车 开始   ↑↓ 模式   ←→ 难度   Tab English   Esc 退出
keys-deciding = 输入 y（有解）、n（无解）或算式，再按回车   Esc 结束
keys-typing = 回车 提交   ↑ 上一行   Esc 结束
keys-helped = 回车 提交   Tab 提示   PgDn 跳过   ↑ 上一行   Esc 结束
keys-waiting = 回车 下一题   Esc 结束
keys-results = 回车 返回菜单   ↑↓ 翻看   Esc 退出

