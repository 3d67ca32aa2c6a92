## Bands and standings

band-excellent = 优秀
band-good = 良好
band-pass = 合格
band-not-yet = 待合格
band-legend = 得分率 85% 以上为优秀，70% 以上为良好，60% 以上为合格。
standing-weak = 需要再练
standing-secure = 已掌握
standing-unclear = 暂不评价
page-show-bands = 显示等级
page-show-ranks = 显示名次

## Classes and their pupils

page-book-about = 班级和成绩只保存在这个浏览器里，不会发给别的网站。
page-book-elsewhere = 已经建过班级？make24.html 文件、网站和用来比赛的程序各有各的记分册。请用“换设备或者备份”在那边保存，再在这里导入。
page-book-not-here = 在这里使用记分册，会把学生的姓名发到另一台电脑。请在运行 make24 的那台电脑上打开，或使用 make24.html 文件、学校的 make24 网站。
page-book-not-kept = 这个浏览器无法保存记分册。关闭页面之前，请点“换设备或者备份”保存成文件。
page-book-classes = 全部班级
page-book-which-class = 记到哪个班？
page-book-another-class = 换一个班
page-book-no-class = 这个浏览器里没有这个班级。
page-book-new-class = 新建班级
page-book-class-name = 班级名称
page-book-name-it = 请填写班级名称。
page-book-list = 学生名单
page-book-list-about = 粘贴姓名，每行一个，也可以直接从 Excel 里复制。
page-book-make-class = 建立班级
page-book-pupil-count = { $it } 名学生
page-book-paper-count = { $it } 份试卷
page-book-delete-class = 删除这个班级
page-book-deleted-classes = 已删除的班级
page-book-erase = 彻底删除
page-book-erase-question = 要从这台设备上彻底删除“{ $it }”和全部成绩吗？删除后不能恢复。
page-bring-back = 恢复
page-book-tab-papers = 试卷
page-book-tab-term = 学期
page-book-tab-slips = 家长条
page-book-tab-pupils = 学生
page-book-tap-name = 点姓名可以改名、标记为已转出，或者彻底删除。
page-book-pupil-name = 姓名
page-book-rename = 改名
page-book-past-stays = 改名或转出后，以前的成绩都会保留。
page-book-has-left = 已转出
page-book-left = 已转出的学生
page-book-erase-pupil-question = 要把{ $it }从这个班里彻底删除吗？
page-book-erase-pupil = 姓名和全部成绩都会删除，导入以前的备份也不会恢复。已经保存的文件和以前的比赛记录里仍然有。
page-book-newcomers = 新来的学生
page-book-add = 添加
book-joined = 添加了 { $count } 名学生：{ $names }。
book-known = 有 { $count } 人已经在班里。
book-namesakes = 同名的学生加了编号：{ $names }。可以在“学生”里改名。
book-name-taken = 班里已经有“{ $name }”了。如果是同名的另一个学生，请在姓名后加几个字来区分。
book-bad-name = 姓名要有 1 到 { $limit } 个字，每行一个：“{ $name }”。
book-no-list = 请至少输入一个姓名。
book-too-many-pupils = 一个班最多有 { $limit } 名学生（包括已转出的）。
book-damaged = 这个班级的数据已损坏，没有改动它。如果有备份文件，请彻底删除这个班级，再导入备份。
book-newer = 这个班级来自更新版本的 make24，请先更新。

## Entering a paper

page-enter-marks = 登记成绩
page-book-enter = 登记批改好的试卷
page-book-enter-about = 默认全对，只需要登记错题。
page-book-other-paper = 列表里没有的试卷
page-book-choose-paper = 请先出一份试卷，或者输入参考答案页脚的试卷码。
page-book-set-paper = 出卷
page-book-mark-file = 批改表格
page-book-title = 标题
page-book-date = 日期
page-book-go-on = 继续登记
page-book-grid-about = 点一下做错的题。拿不准的答案，点姓名输入后自动判断。随时保存，点“完成”后计入学期成绩。
page-book-grid-versions = 点字母或按 V 键切换卷别。
page-book-grid-ways = 一题多解的题，再点一下是两种解法、三种解法，依此类推。
page-book-key-misses = 错题的题号（1 2 是两道题，12 是一道）
page-book-key-range = 第 5 到 7 题都错
page-book-key-next = 下一个学生
page-book-key-judge = 判断答案
page-book-absent = 缺考
page-book-here = 参加了
page-book-was-absent = 这次缺考
page-book-not-set = 不用做这份试卷
page-book-miss = 错
page-book-no-question = 没有第 { $it } 题。
page-book-points = { $it } 分
page-book-question = 题目
page-book-answer = 学生写的答案
page-book-judge = 判断
page-book-entered-right = 已登记为做对。
page-book-entered-miss = 已登记为做错。
page-book-done = 完成
page-book-later = 返回班级
page-book-no-pupils = 班里还没有学生，请先在“学生”里添加。
book-no-such-paper = 这个班级里没有这份试卷。
book-bad-date = 请填写完整的日期。
book-nobody-sat = 还没有学生做过这份试卷。
book-sat = { $count } 人参加，正确率 { $percent }%
book-absent-count = { $count } 人缺考
book-before-term = 不在本学期
book-unfinished = 还没登记完，暂不计入

## Files and races

page-put-in-book = 记入记分册
page-book-matched = 有 { $it } 个姓名和名单一致。
page-book-whose = 这些是谁？
page-book-whose-about = 请核对每一个。选过一次以后就会记住，同名的学生每次都会问。
page-book-newcomer = 新来的学生
page-book-nobody = 不记入本班
page-book-rest-new = 其余都是新学生
page-book-rest-out = 其余都不是本班的
page-book-remembered = 以前确认过的姓名
page-book-keep-both = 这是又做了一次，两次都保留
book-race = 比赛 { $code }
book-earlier = 这些题已经登记过了（{ $date } 的“{ $title }”）。
page-book-replaces = 这些学生的成绩会替换原来的。
page-book-see-marks = 打开原来的成绩
book-taken = 已记入 { $count } 名学生的成绩。
book-missing = 没有成绩、记为缺考的学生：{ $names }。
book-taken-back = 原来记错了人的成绩已去掉，改记为缺考：{ $names }。
book-several-rows = 文件的第 { $lines } 行都是“{ $name }”，还不能记入记分册。如果是不同的学生，请把他们区分开：照班级名单上的写法写姓名，或者加一列学号。如果是同一个学生，请只留一行。
book-whose = 请选择“{ $name }”是谁。
book-name-on-line = { $name }（第 { $line } 行，做对 { $right } 道）
book-twice = 有两行都对应{ $name }，请给其中一行另选学生，或者选“不记入本班”。
book-nobody-matched = 这些姓名都不是本班的。
book-unread = 文件里有读不懂的地方，请先改正，否则成绩册会缺少这些成绩。
book-no-names = 文件里没有写是谁的答案，请加上“姓名”列。
book-too-many-names = 记入记分册的文件最多有 { $limit } 名学生。
book-too-large = 记分册里的一份试卷最多有 { $questions } 道题，每题最多 { $cards } 张牌。

## The term

page-book-help = 谁需要帮助
page-book-group-sheet = 给这组出卷
page-book-since = 本学期开始日期
page-book-since-about = 不填就统计全部试卷。更早的试卷仍会保留。
book-no-term = 还没有计入成绩的试卷。请先登记一份，再点“完成”。
book-all-before-term = 所有试卷都早于“本学期开始日期”。请在“学期”里修改或清空这个日期。
book-practise = 专项练习：{ $technique }
book-class-needs = 全班需要再练：{ $techniques }。
book-behind = 还没达到合格：{ $names }。
book-all-unclear = 题量还少，还不能判断每个学生该练什么：一种技巧至少要做过 { $tries } 道题。
book-some-unclear = 题量还少，还看不出该练哪种技巧：{ $names }。
book-no-needs = 目前没有学生有薄弱的技巧。
book-group = 需要再练“{ $technique }”：{ $names }。
book-term-title = { $class }：学期成绩
book-term-about = 共 { $pupils } 名学生，{ $papers } 次练习和比赛，正确率 { $percent }%。
book-whole-class = 全班
book-has-left = { $name }（已转出）
book-band = 等级
book-papers = 参加
book-absences = 缺考
book-needs = 需要再练
book-day = { $month }月{ $day }日
book-table-ranks = 总评
book-table-bands = 总评
book-table-weeks = 每周
book-table-techniques = 各项技巧
book-table-points = 每次得分
book-legend-ranks = 名次按正确率排列，缺考不影响名次。得分不含比赛。
book-legend-bands = 按做对的题数计，不看分值：85% 以上为优秀，70% 以上为良好，60% 以上为合格。缺考不影响等级。得分不含比赛。
book-legend-weeks = 每周做对的题数和总题数，日期是那一周的星期一。
book-legend-techniques = 正确率低于 70% 的技巧需要再练。做过的题不到 { $tries } 道时，暂不评价。
book-legend-points = 得分按每份试卷或比赛的计分方法。

## Slips and certificates

page-certificates = 奖状
page-book-for-whom = 学生
page-book-everyone = 全班
page-book-slips-about = 每张家长条上只有一个孩子的姓名。可以全部打印后沿虚线剪开，也可以选一个学生单独保存。
page-book-certificates-about = 每页两张，写着这个学生的收获。
book-nothing-yet = 还没有可以打印的内容。
book-title-slips = { $name }：家长条
book-title-certificates = { $name }：奖状
slip-sums = 孩子参加了 { $papers } 次 24 点练习，{ $tries } 道题做对 { $right } 道（{ $percent }%）。
slip-band = 等级：{ $band }。
slip-nothing = 孩子还没有参加过 24 点练习。
slip-weeks = 每周做对（周一起）
slip-secure = 已掌握
slip-weak = 需要再练
slip-unclear = 题量还少，暂不评价
slip-try = 一起试试
slip-how = 用箭头前面的数算出后面的数。
slip-signed = 家长签名
certificate-title = 奖状
certificate-solved = 在 24 点练习中做对了 { $count } 道题，特发此状，以资鼓励。
certificate-knows = 已掌握：{ $techniques }。
certificate-for = 在 24 点练习中表现出色，特发此状，以资鼓励。
certificate-signed = 教师

## Papers

page-pages = 打印内容
page-pages-sheet = 试卷
page-pages-key = 参考答案
page-pages-cards = 题卡
page-deleted-papers = 已删除的试卷
sheet-tag = make24 · { $tag }
sheet-no-code = 要批改或重印这份试卷，请在 make24 的试卷列表里选 { $tag }，或者打开保存的文件。
paper-about = { $count } 道题 · { $rules } · { $hand } …
paper-same-versions = 自己出的题在每一卷里都一样，所以各卷完全相同。把题数调大，每一卷就会补上不同的题。
page-paper-link-opens-key = 保存的文件和链接里都有参考答案，请只发给老师。
sheet-example = 例
page-task-formula = 综合算式
page-paper-dense = 紧凑排版：排得下时一页印两份
page-paper-example = 开头加一道例题
page-worksheet-about = 可以用 A4 纸打印，参考答案单独一页。
page-make-sheet = 生成练习卷
page-sheet-ready = 练习卷生成好了。
page-save-sheet = 保存
page-usual-count = { $it }，或者只用自己出的题
page-add-section = 再加一个部分
page-remove-section = 删除这个部分
page-section-more = 题型、分值和自己出题
page-task = 题型
page-task-one = 写一种解法
page-task-many = 一题多解
page-task-impossible = 判断有没有解
page-paper-hands = 自己出的题
page-paper-hands-about = 每行一组牌，比如 3 3 8 8，或者 2 5 7 = 24。这些题排在前面，不够的题数会自动补上。
page-avoid-past = 不出以前的试卷里出过的题
page-earlier-papers = 以前的试卷
page-paper-code = 参考答案页脚的试卷码
page-open = 打开
page-open-saved = 打开保存的试卷
page-paper-link = 链接
page-paper-not-kept = 这个浏览器无法保存试卷。请保存成文件，或者记下参考答案页脚的试卷码。
page-race-paper = 用来比赛
slide-some-unsolvable = 算不出来就说“无解”。

## Marking a file

page-mark-paper = 批改
book-race-of = 比赛：{ $title }
