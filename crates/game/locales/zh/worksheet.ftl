## 出题

deal-seed = 种子：{ $seed }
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
sheet-date = 日期
sheet-task = 用 + − × ÷ 和括号算出 { $target }，每行写一步。
sheet-task-any = 用 + − × ÷ 和括号算出每题的目标数，每行写一步。
sheet-make = 算出 { $target }
sheet-dots = 黑点越多，题目越难。
sheet-page = 第 { $page } 页，共 { $pages } 页
sheet-key = 参考答案：{ $title }
sheet-key-note = 每题只列出一种解法。“解法数”是不同解法的个数，写出任何一种都算对。
sheet-cards = 牌
sheet-solution = 解法
sheet-steps = 步骤
sheet-ways = 解法数
sheet-saved = 已保存 { $path }。用浏览器打开即可打印。
sheet-not-saved = 要保存下来打印，请加上 --output sheet.html。
sheet-other-format = 练习卷是网页，文件名请以 .html 结尾。用浏览器打开后可以打印成 PDF。
sheet-bad-count = 每份练习卷有 1 到 { $limit } 道题。
sheet-bad-versions = 练习卷可以有 1 到 { $limit } 个版本。
sheet-bad-title = 标题只能有一行，最多 { $limit } 个字符。
sheet-bad-size = 练习卷上每题有 2 到 { $limit } 张牌。

