## 版面

usage = 用法：{ $usage }
examples = 示例：
choices = 可选：{ $choices }
default = 默认：{ $value }
heading-commands = 命令
heading-arguments = 参数
heading-options = 选项
heading-general = 通用
heading-cards = 牌
heading-rules = 规则
heading-columns = 表格的列
heading-for-a-class = 批改全班

## 用法里的大写单词

placeholder-ANSWER = 答案
placeholder-CARDS = 牌
placeholder-CODE = 试卷码
placeholder-COLUMN = 列
placeholder-COMMAND = 命令
placeholder-DISTINCT = 标准
placeholder-END = 一端
placeholder-FILE = 文件
placeholder-FORMAT = 格式
placeholder-HAND = 一组牌
placeholder-HEADING = 表头
placeholder-HIGH = 最大
placeholder-HOW = 方式
placeholder-LANG = 语言
placeholder-LETTER = 字母
placeholder-LEVEL = 难度
placeholder-LOW = 最小
placeholder-MODE = 模式
placeholder-N = 数
placeholder-NAME = 名称
placeholder-OPTIONS = 选项
placeholder-REGEX = 正则表达式
placeholder-ROLE = 用途
placeholder-RULES = 规则
placeholder-SIGNS = 符号
placeholder-YEARS = 岁数
placeholder-SECONDS = 秒数
placeholder-SHARE = 比例
placeholder-SHEET = 试卷
placeholder-SHELL = 终端
placeholder-TASK = 题型
placeholder-TECHNIQUE = 技巧
placeholder-TEXT = 文字
placeholder-VALUE = 值

## 命令

about-make24 = 24 点：用 + − × ÷ 和括号，把四张牌算成 24。不写命令就开始玩。
about-play = 在终端里玩
about-solve = 列出一组牌的解法，最简单的在前
about-check = 判定一个或几个答案
about-rate = 给出一组牌的难度（0 最简单，1 最难）和能用的技巧
about-census = 统计一套规则下有解的牌
about-deal = 出一批不重复的题，每题附一种解法
about-worksheet = 生成可打印的练习卷和参考答案，存为一个 HTML 文件
about-grade = 批改文件里学生或语言模型的答案
about-stats = 查看玩家的记录
about-serve = 在浏览器里玩，可以自己玩，也可以全班比赛
about-completions = 输出终端的自动补全脚本
about-help = 显示这份帮助，或者某个命令的帮助

## 选项。“命令--选项”只用于那个命令，“any--选项”用于其余的命令。一行最多 35 个汉字。

any--help = 显示帮助
any--version = 显示版本
any--lang = 语言（默认跟随系统）
any--threads = 大任务使用几个处理器核心（默认全部）
any--rules =
    规则：starter 启蒙，junior 入门，classic 不用分数，standard 标准，
    integers 正负数，countdown 六数凑数
    （默认 standard，经典模式下是 classic）
any--target = 目标数（默认 24）
any--targets = 目标数的范围，例如 1-100
any--signs = 允许使用的符号，例如 +- 或 '+-*/^√!'；r 可代替 √（默认按规则）
any--large = countdown 的牌里有几张 25、50、75、100，0 到 4（默认随机）
any--age = 玩家的年龄；“学一学”按它起步，不满 10 岁还会选用更简单的规则
any--fractions = 允许中间出现分数
any--no-fractions = 不允许出现分数
any--negatives = 允许中间出现负数
any--no-negatives = 不允许出现负数
any--use = 答案是否必须用上每一张牌
any--size = 每组几张牌（默认按规则）
any--range = 最小和最大的牌，例如 1-13（默认按规则）
any--cards-column = 写着牌的那一列；每张牌一列时写成 a,b,c,d
any--target-column = 写着每行目标数的那一列
any--sheet = 读取工作簿里的哪个工作表
any--encoding = 文件编码，例如 gbk、big5（默认 UTF-8，不是的话自动识别）
any--pattern = 用分组 (?<cards>…) 和 (?<target>…) 从牌那一列的文字里找出题目
any--target-at = 目标数写在牌的这一端：first 是第一个数，last 是最后一个数
any--column = 指明一列的用途：name、class、version、wrong、unused，或一道题，如 "第一次=1 2 3 4"；可重复
any--header-row = 表头在第几行
any--anyway = 即使答案显示文件可能读错了，也照样继续
any--mixed-sizes = 一行的牌里有空格子时，当作张数较少的一组牌
any--cards = 牌，例如 3 3 8 8 或 A J Q K
any--file = 从文件的每一行读取一组牌；- 表示标准输入
any--timeout = 一组牌算了这么久还没有结果就放弃
any--json = 每组牌输出一个 JSON 对象
any--distinct =
    怎样算不同的解法：essential 严格，
    algebraic 只有换顺序才算相同，none 写法不同就算不同
any--level = 只出这个难度的有解题：依次是简单、中等、困难、挑战
any--technique = 只出能用这种技巧解的题，用它最顺手的排在前面
any--seed = 种子和选项相同，出的题就相同（默认每次不同）

any--mode =
    不经菜单，直接开始这个模式：learn 学一学，classic 经典（默认），
    practice 练习，sprint 冲刺，nearest 比谁接近，daily 每日挑战
any--lesson = 学这一课；test 是跳级测试，sitting 是练教练挑的题（默认由教练选）
any--plain = 逐行玩，不用全屏
any--hand = 用这组牌；重复这个选项可以出多道题
any--rounds = 玩几题（默认经典模式 3 题，练教练挑的题 10 题）
any--verdict-seconds = 经典模式里判断有没有解的时间（默认 60）
any--answer-seconds = 说对“有解”以后写算式的时间（默认 30）
any--player = 记在哪个玩家的名下（默认 me）
any--missed = 重练这个玩家的错题

solve--first = 找到一种解法就停；最多可以有 10 张牌
solve--count = 只给出解法的数目
solve--limit = 最多列出几种
solve--keep-order = 按给出的顺序用牌
solve--closest = 无解时，改算能得到的最接近的数
solve--format = 解法的写法

check--answers = 答案；- 表示从标准输入每行读一个
check--cards = 这组牌，例如 "3 3 8 8"
check--explain = 显示中缀怎样转成后缀、怎样求值，以及每一步的栈；可以不写 --cards
check--trace = 逐步判定，没做完也可以，并指出最早出错的一步
check--missed = 最后列出没有找到的解法
check--json = 每个答案输出一个 JSON 对象

census--timeout = 算了这么久还没有结果就放弃
census--json = 输出一个 JSON 对象

deal--count = 出几道题
deal--size = 每组几张牌，也可以写范围，例如 3-4（默认按规则）
deal--unsolvable = 已证明无解的题占多大比例，0 到 1
deal--split = 按比例分成几份，例如 train=0.9,test=0.1；一组牌只出现在一份里
deal--exclude = 不出这个文件里的牌，不论顺序和目标数；可以重复
deal--shuffle = 打乱每组牌的顺序，以免模型把排好的顺序当成线索
deal--prompt = 加上给语言模型的提问，同时打乱牌的顺序
deal--rate = 加上每道题的难度等级、难度值和技巧
deal--format = 输出格式（默认按 --output 的扩展名，否则是 text）
deal--json = 等于 --format jsonl
deal--output = 写入这个文件；要么完整替换，要么保持原样

worksheet--count = 每份几道题（默认只用自己出的题，没有则是 12 道）
worksheet--hand = 自己出的题，例如 "3 3 8 8" 或 "2 5 7 = 17"；可以重复，按顺序排
worksheet--file = 从文件的各行读取自己出的题；- 表示标准输入
worksheet--exclude = 不出这份试卷或表格里的牌；可以重复
worksheet--unsolvable = 随机出的题里，无解的占多大比例，0 到 1
worksheet--task = 题型：依次是分步写一种解法、写成综合算式、一题多解、判断有没有解
worksheet--points = 每题分值
worksheet--section = 再加一个部分，例如 "task=many count=4 level=easy points=2"；可以重复
worksheet--dense = 紧凑排版，排得下时一页印两份
worksheet--example = 在开头加一道例题
worksheet--pages = 写出哪些页：试卷和参考答案、其中一种，或者可以剪开的题卡
worksheet--paper = 按参考答案页脚的试卷码或保存的文件，重新生成以前的试卷
worksheet--level = 难度：依次是简单、中等、困难、挑战（默认由易到难）
worksheet--versions = 出几套题目不同、难度相当的卷
worksheet--title = 试卷的标题
worksheet--output = 写入这个文件；要么完整替换，要么保持原样（默认写到标准输出）

grade--file = CSV、TSV、xlsx、xls、ods、JSON 或 JSON Lines 文件；- 表示标准输入
grade--extract = 答案在模型输出的什么位置
grade--thinking = 提示词已开启思考：没结束思考就算没有作答（默认看提示词或多数输出）
grade--no-thinking = 提示词没有开启思考
grade--trace = 同时判定每一步，并统计在哪一步、因为什么出错
grade--by = 按这一列的值，或按 size、level、technique 分别汇总；可以重复
grade--pass-at = pass@k 中 k 的取值（题目有重复时，默认取 2 的各次幂）
grade--contest = 批改一题多解：每种不同的解法加 1 分，写错或重复扣 1 分
grade--cards = 文件里没有写牌时，每一行都用这组牌
grade--output =
    把每一行连同批改结果写入这个文件，
    可以是 .csv、.tsv、.xlsx、.json 或 .jsonl；- 表示标准输出
grade--json = 每行输出一个 JSON 对象；有 --output 时，改为每项汇总一个
grade--answer-column = 写着答案的那一列；批改一题多解时可以重复
grade--paper = 所用试卷的文件或试卷码；用来对应“第3题”这样的列，以及规则和分值
grade--paper-version = 没有“卷别”列时，用的是哪一卷
grade--report = 把排名、错题和薄弱技巧写入这个 .xlsx、.html 或 .json 文件
grade--points = 做对得几分（默认按试卷，否则 1 分）
grade--ranks = 显示名次（中文默认不显示）
grade--bands = 用等级代替名次，学生按文件里的顺序排列
grade--penalty = 做错扣几分（默认不扣，一题多解扣 1 分）

stats--player = 查看谁的记录
stats--export = 把每一题的记录写成 CSV；不写文件名就写到标准输出
stats--json = 输出一个 JSON 对象

serve--port = 监听的端口；0 表示自动选一个空闲的
serve--lan = 让同一网络里的其他设备加入，并显示给它们用的地址
serve--open = 在这台电脑的浏览器里打开网页

completions--shell = 所用的终端

## 用法错误

mistake-unknown = 无法识别“{ $typed }”。
mistake-command = 没有“{ $command }”这个命令。
mistake-no-value = { $arg } 后面少了一个值。
mistake-value = “{ $value }”不能用作 { $arg } 的值。
mistake-extra-value = { $arg } 后面多了“{ $value }”。
mistake-missing = 还需要写上：{ $arg }
mistake-repeated = { $arg } 只能写一次。
mistake-conflict = { $arg } 不能和 { $other } 一起用。
mistake-encoding = 参数里有无法识别的字符。
mistake-other = 命令的写法不对。
suggestion = 是不是想写 { $choices }？
see-help = 加上 --help 可以查看帮助。

## 选项该写什么值：先按选项的名字找，再按它的大写单词找

advice-between = 请写 { $low } 到 { $high } 之间的整数。
advice-at-least = 请写不小于 { $low } 的整数。
advice--target = 请写一个整数。
advice--size = 请写一个整数；deal 也可以写从小到大的范围，例如 3-4。
advice--player = 请写 1 到 { $characters } 个字符的名字，不能换行。
advice--column = 请写表头、=，再写 name、class、version、cards、target、answer、wrong、unused 之一，或一道题，例如 1 2 3 6 -> 36。
advice--encoding = 请写编码的名字，例如 utf-8、gbk、big5 或 windows-1252。
advice--split = 请写成 train=0.9,test=0.1 这样。名称由字母、数字、_、- 和 . 组成，不能重复，比例加起来要等于 1。
advice-N = 请写一个整数，不能是负数，也不能太大。
advice-K = 请写正整数，几个数之间用英文逗号隔开。
advice-LETTER = 请写一个字母。
advice-LOW-HIGH = 请写从小到大的整数范围，例如 1-13。
advice-REGEX = 请写一个正则表达式，含有分组 cards，还可以有 target，例如 \[(?<cards>.*?)\]。
advice-SECONDS = 请写大于 0、不超过 { $seconds } 的秒数。
advice-SIGNS = 请写 + - * / ^ √ ! 里的几个符号，例如 +-。
advice-YEARS = 请写一个整数，例如 7。
advice-SHARE = 请写 0 到 1 之间的数。
