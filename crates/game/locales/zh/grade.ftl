## 读取表格

table-cannot-read = 无法读取 { $path }：{ $cause }
table-line = 第 { $line } 行：{ $cause }
table-other-kind = 不支持这种文件（{ $kind }）。请另存或解压为不带密码的 xlsx、CSV 或 JSON Lines。
table-not-text = 这不是文本文件，也不是工作簿。请另存为 xlsx、CSV 或 JSON Lines。
table-unknown-encoding = 文件编码不是 UTF-8、UTF-16、GBK 或 Windows-1252。请另存为“CSV UTF-8”或 xlsx。
table-bad-bytes = 这一行含有不是 UTF-8 的字节，与文件的其余部分不一致。
table-row-too-long = 有一行太长了，上限是 { $limit } MB。
table-too-many-columns = 列太多了，上限是 { $limit } 列。
table-workbook-too-large = 工作簿太大了，解压后的上限是 { $limit } MB。请另存为 CSV。
table-damaged = 工作簿已损坏（{ $cause }）。
table-no-sheet = 没有这个名字的工作表。现有的工作表是{ $names }。
table-several-sheets = 有几个工作表都含有表格：{ $names }。请用 --sheet 选一个。
table-cards = 题目
table-target = 目标数
table-answer = 答案
table-pupil = 姓名
table-no-column = 找不到{ $what }列。请把表头写成“{ $what }”，或用 { $flag } 指定。
table-no-such-column = 没有叫“{ $name }”的列。
table-columns = 现有的列是{ $names }。
table-several-columns = 无法确定该用哪一列：{ $names }。请用 { $flag } 选一列。
table-unclosed-quote = 有一个单元格以引号开头，却没有结尾的引号。
table-more-cells = 单元格比表头多。含有分隔符的单元格要加上英文双引号。
table-more-than-a-hand = 这一行除了牌还有别的内容。请在第一行加上表头，例如“题目,目标数”。
table-json = 这不是 JSON 对象（{ $cause }）。
table-broken-json = JSON 在第 { $line } 行有错或不完整。
table-not-a-target = “{ $text }”不能作为目标数。请写整数，绝对值不超过 { $limit }。
table-no-target = 这套规则没有固定的目标数。请加上“目标数”列，或使用 --target N。
table-empty = “{ $name }”是空的。每一行都要填写。
table-date = 表格软件把“{ $name }”变成了日期。请把这一列设为文本格式，再重新输入。
table-no-reply = “{ $name }”中没有答案。请指明答案所在的字段，例如 --answer-column { $name }.text
table-too-many-samples = 一行中的答案太多了，上限是 { $limit } 个。
table-no-hands = 文件中没有题目。
table-is-input = { $path } 就是正在读取的文件。请给 --output 换一个文件名。

## 批改

grade-no-rows = { $path } 中没有可批改的答案。
grade-other-format = 无法按这种格式写入 { $path }。文件名请以 .csv、.tsv、.xlsx、.json 或 .jsonl 结尾。
grade-nothing-taken = 在这段文字中没有找到答案。
grade-column = 答案取自“{ $name }”列，而不是{ $others }。可用 --answer-column 改选。
grade-more-wrong = ……还有 { $count } 个。加上 --output 文件名，可保存每一行的批改结果。
grade-accuracy = 共 { $rows } 个答案，{ $correct } 个正确：{ $accuracy }（95% 置信区间 { $low } 至 { $high }）
grade-unread = 另有 { $count } 行无法读取，没有计入。
grade-pass = { $shares }（{ $puzzles } 道题）
grade-too-many-puzzles = 不同的题目超过 { $limit } 道，要加上 --pass-at 才会计算 pass@k。
grade-too-many-groups = 分组太多了，上限是 { $limit } 组。
grade-contest-too-large = 比赛的答卷太多了，上限是 { $answers } 个答案、{ $megabytes } MB。
grade-all = 全部
grade-blank = （空）
grade-repeat = 与第 { $place } 个答案（第 { $line } 行）重复：{ $answer }
grade-score = 得 { $score } 分（不同解法 { $distinct } 个，重复 { $repeated } 个，错误 { $wrong } 个）
grade-missed-unknown = 只有不超过 { $limit } 张牌的题目才会列出没找到的解法。
grade-too_long = 太长
grade-no_answer = 没有作答
grade-forbidden_operator = 用了不允许的运算
grade-syntax = 算式读不懂
grade-wrong_cards = 用错了牌
grade-division_by_zero = 除以零
grade-wrong_value = 结果不对
grade-forbidden_step = 有不允许的步骤
grade-wrong_claim = 有解却答无解
grade-unverified = 答无解，未能验证
grade-correct = 正确

