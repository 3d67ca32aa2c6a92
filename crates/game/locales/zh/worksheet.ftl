## 出题

deal-seed = 种子：{ $seed }
deal-unverifiable = 注意：有 { $count } 道无解题的数太多太大，`check` 和 `grade` 无法验证，答“无解”也只会判为“未能验证”。请改用不超过八个数，或者小一些的数。
deal-short-split = “{ $split }”部分的牌不够，只有 { $count } 道题，而不是 { $asked } 道。
deal-too-few = 符合这些条件的有解题目一共只有 { $exist } 道，不够 { $asked } 道。
deal-too-few-unsolvable = 符合这些条件的无解题目一共只有 { $exist } 道，不够 { $asked } 道。
deal-other-format = 题目只能写成文本、CSV 或 JSON Lines。文件名请以 .txt、.csv 或 .jsonl 结尾。
deal-too-many = 一次最多出 { $limit } 道题。
deal-gave-up = 需要 { $asked } 道题，找到 { $found } 道后已停止：符合条件的题目太少，或者太难判定。请换一些牌或目标数。

## 练习卷

sheet-title = 算 { $target } 点
sheet-title-any = 算出目标数
sheet-version = { $letter } 卷
sheet-name = 姓名
sheet-make = 算出 { $target }
sheet-dots = 黑点越多，题目越难。
sheet-page = 第 { $page } 页，共 { $pages } 页
sheet-key = 参考答案：{ $title }
sheet-cards = 牌
sheet-solution = 解法
sheet-steps = 步骤
sheet-saved = 已保存 { $path }。用浏览器打开即可打印。
sheet-not-saved = 要保存下来打印，请加上 --output sheet.html。
sheet-other-format = 练习卷是网页，文件名请以 .html 结尾。用浏览器打开后可以打印成 PDF。
sheet-bad-count = 每份练习卷有 1 到 { $limit } 道题。
sheet-bad-versions = 练习卷可以有 1 到 { $limit } 个版本。
sheet-bad-title = 标题只能有一行，最多 { $limit } 个字符。
sheet-bad-size = 练习卷上每题有 2 到 { $limit } 张牌。
sheet-follow-up = 巩固练习
sheet-class = 班级
sheet-number = 学号
sheet-score = 得分
sheet-part = 第 { $part } 部分
sheet-task-one = 用 { $signs } 和括号算出 { $target }，每行写一步。
sheet-task-one-any = 用 { $signs } 和括号算出每题的目标数，每行写一步。
sheet-task-formula = 用 { $signs } 和括号算出 { $target }，写成一个综合算式。
sheet-task-formula-any = 用 { $signs } 和括号算出每题的目标数，写成一个综合算式。
sheet-task-many = 用 { $signs } 和括号算出 { $target }，解法越多越好，每行写一种。
sheet-task-many-any = 用 { $signs } 和括号算出每题的目标数，解法越多越好，每行写一种。
sheet-task-impossible = 哪些牌能用 { $signs } 和括号算出 { $target }？请在方框里打 ✓。
sheet-task-impossible-any = 哪些牌能用 { $signs } 和括号算出目标数？请在方框里打 ✓。
sheet-some-unsolvable = 算不出来的题请写“无解”。
sheet-points = 每题 { $points } 分。
sheet-points-many = 每种解法 { $points } 分。
sheet-can = 有解
sheet-cannot = 无解
sheet-technique = 技巧
sheet-key-note = 下面是每道题的不同解法。只是计算顺序不同的，也都算对。
sheet-code = make24 试卷码：
sheet-bad-sections = 一份试卷可以有 1 到 { $limit } 个部分。
sheet-bad-points = 每题的分数是 1 到 { $limit } 分。
sheet-bad-section = 无法识别“{ $section }”这一部分：{ $cause }
sheet-bad-value = 有一个值不对，可用的值见 make24 worksheet --help。
slide-one = 请算出 { $target }。
slide-many = 算出 { $target }，你能找到几种解法？
slide-impossible = 这些牌能算出 { $target } 吗？

## 重新打开试卷

paper-mistyped = 试卷码不对。请对照参考答案的页脚，逐个字母检查。试卷上的四位编号只能在保存着这份试卷的设备上使用。
paper-newer = 这份试卷来自更新版本的 make24，请先更新。
paper-not-a-sheet = 这个文件不是 make24 连同参考答案一起保存的试卷。
paper-first-release = 只有种子数字还不能确定一份试卷。如果页脚是“make24 worksheet”命令，请运行整条命令：题目不变，新的试卷上会有试卷码。
paper-damaged = 这份保存的试卷已损坏，请改为输入参考答案页脚的试卷码。
paper-own-unsolvable = 按所选规则，这些牌无解：{ $hands }。试卷上会提示学生，算不出来就写“无解”。
