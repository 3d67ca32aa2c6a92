## 学习

mode-learn = 学一学
about-learn = 一节节小课，从凑 10 到乘方、开方。
scoring-learn = 不计时，想试几次就试几次。
learn-watch = 看一看
learn-together = 一起做
learn-your-turn = 自己做 ★ { $wins }/{ $wanted }
learn-review = 这道题你以前见过。
learn-ask-or-none = 请算出 { $target }；算不出就说“无解”。
learn-step-wanted = 我们先做这一步：{ $sum }
learn-claim-wanted = 这些牌太小了，请回答“无解”。
learn-guided-done = 做出来了！现在自己试几题吧。
learn-look = 我们一起来看看。
learn-right-with-hint = 答对了！下一题不看提示试试？
learn-mastered = “{ $lesson }”，你已经掌握了！
learn-passed = “{ $lesson }”学完了！再练一练就能掌握。
learn-good-effort = 今天很努力！这一课要多练，过一会儿再来吧。
learn-test-none = 试得不错！跟着小课学，很快就会了。
learn-test-passed = 真棒！一共 { $lessons } 课，你已经通过了 { $passed } 课。
learn-sitting-done = { $played } 道题，你做对了 { $won } 道。
learn-is-chosen = “学一学”的题由教练挑选，所以不使用牌、难度和规则的选项。

## 没做出来以后

debrief-own = 你的步骤：{ $steps }
debrief-dead-end = 算完 { $step } 以后，剩下 { $tiles }，就凑不出 { $target } 了。
debrief-wrong-end = 最后一步得到 { $tiles }，不是 { $target }。
debrief-lessons-way = 用这一课的技巧也能算（{ $technique }）：
debrief-from-start = 可以这样算（{ $technique }）：
debrief-from-last-good = 回到走对的那一步，接着这样算（{ $technique }）：
debrief-on-track = 你的思路是对的！接着这样算（{ $technique }）：

## 进度

state-new = 还没学
state-learning = 正在学
state-mastered = 已掌握
skill-results = 最近 { $played } 题做对 { $won } 题
skill-too-few = { $played } 题对了 { $won } 题，还说不准
skill-waived = 你已经会了，不用再学
advice-begin = 从“{ $lesson }”这一课开始吧。
advice-weakest = 接下来多练“{ $lesson }”：最近 { $played } 题，你做对了 { $won } 题。
advice-weakest-helped = 接下来练“{ $lesson }”：最近 { $played } 题做对了 { $won } 题，不过用了提示。
advice-review = 教练会带你复习 { $count } 道以前的题。
advice-next-lesson = 下一课是“{ $lesson }”。
advice-too-few = 还说不准有没有薄弱的地方，再多做几题吧。
advice-keep-it-up = 你没有薄弱的地方，常来练练就好。
stats-techniques = 技巧

## 终端

learn-new-here = 学一学（第一次玩？按 ↑）
learn-new-here-plain = 第一次玩？可以先上几节小课：make24 --mode learn
learn-cards = 牌：  { $cards }
learn-press-enter = （按回车继续）
learn-plain-keys = 可以一次输入一步，比如 3*7=21，也可以输入整个算式。还可以输入“提示”“撤销”“不会”或“退出”。
learn-plain-test = 已经很会玩了？做几道题就能跳级：make24 --lesson test
learn-plain-go-on = 按回车继续，或者输入“退出”。
keys-path = 回车 开始   ↑↓ 选择   Esc 返回菜单
keys-go-on = 回车 继续
keys-watching = 回车 继续   PgDn 跳过   Esc 结束
keys-following = 输入这一步，比如 5-1=4，再按回车   PgDn 跳过   Esc 结束
keys-learning = 回车 提交一步   Tab 提示   PgDn 教教我   u 撤销   Esc 结束

## 网页

page-lessons = 小课
page-all-lessons = 全部小课
page-progress = 学习进度
page-go-on = 继续
page-show-me = 教教我
page-your-steps = 你的步骤
page-good-step = 这一步对
page-wrong-step = 这一步走偏了
page-tap-glowing = 哪个在发光，就点哪个。
page-see-how = 看看成果

growth-title = 每周的水平
growth-about = 每个点是一周，表示能做对一半的题有多难。更容易的题，做对的更多。
growth-now = 正在攻克“{ $stage }”的题。
growth-unsure = 还说不准，再做几道题就知道了。
stage-ten = 凑 10
stage-three = 三张牌的题
stage-beyond = 更上一层
page-play = 开始玩
page-play-about = 专门为你挑的题。
page-age-question = 你几岁了？选好就可以开始玩。
page-age = 年龄：{ $it }
page-age-unsaid = 没有填
page-sound = 声音
page-sound-effects = 音效
page-read-aloud = 朗读
page-no-voice = 这台设备没有自带中文语音，所以不能朗读。
page-equals = 等于
