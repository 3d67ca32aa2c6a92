## Learn

mode-learn = Learn
about-learn = Short lessons, from making 10 to powers and roots.
scoring-learn = There is no clock, and you can try as often as you like.
learn-watch = Watch
learn-together = Together
learn-your-turn = Your turn ★ { $wins }/{ $wanted }
learn-review = You have met this hand before.
learn-ask-or-none = Make { $target }, or say that there is no solution.
learn-step-wanted = Let’s do this step first: { $sum }
learn-claim-wanted = These cards are too small. Say “no solution”.
learn-guided-done = You did it! Now try some on your own.
learn-look = Let’s look at it together.
learn-right-with-hint = Right! Can you do the next one with no hint?
learn-mastered = You have mastered “{ $lesson }”!
learn-passed = You have finished “{ $lesson }”! A little more practice, and you will master it.
learn-good-effort = Good work today. This lesson takes practice, so come back to it soon.
learn-test-none = Good try! The lessons will show you how.
learn-test-passed = Well done! You have passed { $passed } of the { $lessons } lessons.
learn-sitting-done = You solved { $won } of { $played }.
learn-is-chosen = In Learn the coach picks the hands, so the options for cards, level and rules are not used.

## After a miss

debrief-own = Your steps: { $steps }
debrief-dead-end = After { $step } you had { $tiles }, which cannot make { $target }.
debrief-wrong-end = The last step made { $tiles }, not { $target }.
debrief-lessons-way = This lesson’s way works too ({ $technique }):
debrief-from-start = Here is a way ({ $technique }):
debrief-from-last-good = Go back to your last good step, and go on like this ({ $technique }):
debrief-on-track = You were on the right track! Go on like this ({ $technique }):

## Progress

state-new = New
state-learning = Learning
state-mastered = Mastered
skill-results = solved { $won } of the last { $played }
skill-too-few = { $won } of { $played } so far: not sure yet
skill-waived = you know this already
advice-begin = Start with the lesson “{ $lesson }”.
advice-weakest = Practise “{ $lesson }” next: you solved { $won } of the last { $played }.
advice-weakest-helped = Practise “{ $lesson }” next: you solved { $won } of the last { $played }, but with hints.
advice-review = The coach will bring back { $count } { $count ->
        [1] hand from an earlier day
       *[other] hands from earlier days
    }.
advice-next-lesson = Your next lesson is “{ $lesson }”.
advice-too-few = Not sure yet whether you have a weak spot, so play some more hands.
advice-keep-it-up = You have no weak spot, so keep playing to stay sharp.
stats-techniques = Techniques

## In the terminal

learn-new-here = Learn (new here? press ↑)
learn-new-here-plain = New to the game? There are lessons: make24 --mode learn
learn-cards = Cards:  { $cards }
learn-press-enter = (Press Enter.)
learn-plain-keys = Type one step at a time, like 3*7=21, or a whole answer. You can also type “hint”, “undo”, “show me” or “quit”.
learn-plain-test = Already good at this? Test out in a few hands: make24 --lesson test
learn-plain-go-on = Press Enter to go on, or type “quit”.
keys-path = Enter start   ↑↓ choose   Esc menu
keys-go-on = Enter go on
keys-watching = Enter go on   PgDn skip   Esc stop
keys-following = Type the step, like 5-1=4, then Enter   PgDn skip   Esc stop
keys-learning = Enter send a step   Tab hint   PgDn show me   u undo   Esc stop

## In the page

page-lessons = Lessons
page-all-lessons = All lessons
page-progress = Progress
page-go-on = Next
page-show-me = Show me
page-your-steps = Your steps
page-good-step = good step
page-wrong-step = wrong turn
page-tap-glowing = Tap the cards and the sign that glow, one by one.
page-see-how = See how you did

growth-title = Rating, week by week
growth-about = Each dot is a week, at the kind of hand that is solved half the time. Easier hands are solved more often.
growth-now = Working on: { $stage }.
growth-unsure = Not sure yet. A few more hands will tell.
stage-ten = Make 10
stage-three = Three-card hands
stage-beyond = Beyond
page-play = Play
page-play-about = Hands picked just for you.
page-age-question = How old are you? Then let’s play.
page-age = Age: { $it }
page-age-unsaid = not given
page-sound = Sound
page-sound-effects = Sounds
page-read-aloud = Read aloud
page-no-voice = This device has no voice of its own for this language, so nothing is read aloud.
page-equals = equals
