## The lessons, for a child of eight. An example has a line before its first step, and one after each.
## A guided hand has a line before each step. The steps are in src/learn/lesson.rs.

lesson-three-cards = Three cards
lesson-three-cards-about = Join cards two at a time, until one card is left: 24.
lesson-three-cards-example =
    We want to make 24. We must use each card once.
    6 + 2 = 8. The two cards join into one new card.
    8 × 3 = 24. All three cards are used. We did it!
lesson-three-cards-guided =
    4 × 6 is 24. Here is a 6. To get a 4, do 5 − 1.
    Now you have 4 and 6. Do 4 × 6.

lesson-add-subtract = Add and subtract
lesson-add-subtract-about = Try adding first. If you get too much, take a card away.
lesson-add-subtract-example =
    Four cards now! Let’s add the big ones first.
    10 + 9 = 19. That is not enough yet.
    19 + 8 = 27. That is 3 too many, and we have a 3.
    27 − 3 = 24. We only needed + and −.
lesson-add-subtract-guided =
    Let’s add them all. Start with 4 + 6.
    That makes 10. Now do 7 + 7.
    Last step: do 10 + 14.

lesson-3x8 = Make 3 × 8
lesson-3x8-about = 3 × 8 is 24. See an 8? Make a 3. See a 3? Make an 8.
lesson-3x8-example =
    3 × 8 is 24. Here is an 8, so keep it. The other cards must make 3.
    9 − 2 = 7. We still want a 3.
    7 − 4 = 3. There is our 3!
    3 × 8 = 24. See an 8, make a 3.
lesson-3x8-guided =
    Keep the 3. The other cards must make 8. Start with 5 + 1.
    You need 2 more to get 8. Do 6 + 2.
    Now do 3 × 8.

lesson-4x6 = Make 4 × 6
lesson-4x6-about = 4 × 6 is 24. See one of them? Make the other. Or make both!
lesson-4x6-example =
    4 × 6 is 24 too. Keep the 6. The other cards must make 4.
    10 − 3 = 7. We still want a 4.
    7 − 3 = 4. There is our 4!
    4 × 6 = 24. See a 6, make a 4.
lesson-4x6-guided =
    There is no 4 and no 6, so make both. First do 7 − 3.
    There is the 4. Now make the 6: do 5 + 1.
    Now do 4 × 6.

lesson-2x12 = Make 2 × 12
lesson-2x12-about = Two twelves are 24. Look for a 2 and a 12.
lesson-2x12-example =
    Two twelves are 24. Two cards can make 12, and the other two can make 2.
    7 + 5 = 12. That is half of 24.
    3 − 1 = 2. Now we can double the 12.
    2 × 12 = 24. Double 12 is 24.
lesson-2x12-guided =
    Keep the 2. The other cards must make 12. Start with 9 + 7.
    16 is 4 too many. Do 16 − 4.
    Now do 2 × 12.

lesson-one-or-zero = Make a 1 or a 0
lesson-one-or-zero-about = Cards left over? Turn them into 1 or 0. Then × 1 or + 0 changes nothing.
lesson-one-or-zero-example =
    3 × 8 is 24 already. But we must use the two 5s as well!
    5 − 5 = 0. Now the spare cards are just a 0.
    3 × 8 = 24. Only the 0 is left.
    24 + 0 = 24. Adding 0 changes nothing.
lesson-one-or-zero-guided =
    4 × 6 is 24, so 9 and 8 are spare. Turn them into 1: do 9 − 8.
    Now do 4 × 6.
    Times 1 changes nothing. Do 24 × 1.

lesson-factors = Other targets
lesson-factors-about = The same trick works for 36. Think of 4 × 9, 6 × 6 or 3 × 12.
lesson-factors-example =
    This time we want 36. 4 × 9 is 36, so keep the 9 and make a 4.
    5 + 1 = 6. We still want a 4.
    6 − 2 = 4. There is our 4!
    4 × 9 = 36. Your times tables help with any target.
lesson-factors-guided =
    6 × 6 is 36. Keep the 6, and make another. Start with 2 + 3.
    You need 1 more to get 6. Do 5 + 1.
    Now do 6 × 6.

lesson-adjust-up = Multiply, then add
lesson-adjust-up-about = Multiply to get close to 24. Then add what is missing.
lesson-adjust-up-example =
    Let’s multiply two cards to get close to 24.
    3 × 7 = 21. That is close! We need 3 more.
    9 − 6 = 3. That is just what was missing.
    21 + 3 = 24. Get close, then add.
lesson-adjust-up-guided =
    Get close to 24 first. Do 2 × 10.
    You need 4 more. Do 9 − 5.
    Now do 20 + 4.

lesson-adjust-down = Multiply, then subtract
lesson-adjust-down-about = Multiply to go a little past 24. Then take the extra away.
lesson-adjust-down-example =
    It is fine to go past 24. We can come back!
    5 × 6 = 30. That is 6 too many.
    4 + 2 = 6. That is just what we must take away.
    30 − 6 = 24. Go past, then take away.
lesson-adjust-down-guided =
    Go a little past 24. Do 4 × 7.
    28 is 4 too many. To get a 4, do 9 − 5.
    Now do 28 − 4.

lesson-no-solution = No solution
lesson-no-solution-about = Some cards cannot make 24. Small cards may never get big enough.
lesson-no-solution-example =
    These cards are very small. What is the biggest number they can make?
    1 + 1 = 2. With a 1, adding gives more than multiplying.
    2 + 1 = 3. Now we multiply.
    3 × 2 = 6. Even the biggest is far below 24. So there is no solution.
lesson-no-solution-guided =
    Let’s make the biggest number we can. Start with 1 + 2.
    Now add the other 1: do 1 + 3.
    Now do 3 × 4.
    12 is the biggest, and it is too small. So say “no solution”.

lesson-divide = Divide last
lesson-divide-about = Make a big number, like 48 or 72. Then divide it down to 24.
lesson-divide-example =
    Half of 48 is 24. Keep the 2, and make 48.
    7 × 7 = 49. That is 1 too many.
    49 − 1 = 48. Now we can halve it.
    48 ÷ 2 = 24. Go big, then divide.
lesson-divide-guided =
    Three 24s make 72. To get 72, do 8 × 9.
    Now you need a 3. Do 1 + 2.
    Share 72 into 3 parts: do 72 ÷ 3.

lesson-fraction = Use a fraction
lesson-fraction-about = The hardest hands need a fraction on the way. Save this one until you know fractions.
lesson-fraction-example =
    Cut 6 pizzas into quarters, and you get 24 pieces. So keep the 6, and make a quarter.
    3 ÷ 4 = 3/4. That is three quarters.
    1 − 3/4 = 1/4. One quarter is left.
    6 ÷ (1/4) = 24, because there are 24 quarters in 6.
lesson-fraction-guided =
    Let’s make 24 fifths. First make one fifth: do 1 ÷ 5.
    5 is 25 fifths. Take one fifth away: do 5 − 1/5.
    You have 24 fifths. Five times that is 24. Do 24/5 × 5.

lesson-test = Test out
lesson-test-about = Already good at this? Up to five hands, each harder than the last, let you skip lessons.
lesson-sitting = Hands picked for you
lesson-sitting-about = Ten hands: some to stretch you, some to try again, and some easy ones.

lesson-make-10 = Make 10
lesson-make-10-about = Three cards, with + and −.
lesson-larger-targets = Up to 20
lesson-larger-targets-about = Make 10 first, and then go on.
lesson-first-times = First times
lesson-first-times-about = 3 × 4 is three rows of four.
lesson-five-cards = Five cards
lesson-five-cards-about = Keep one card, and make its partner from the other four.
lesson-five-cards-example =
    Five cards! Keep the 8. The other four must make 3.
    9 − 7 = 2. Small numbers are easier to steer.
    5 − 4 = 1.
    2 + 1 = 3. There is our 3!
    3 × 8 = 24. More cards give more ways.
lesson-five-cards-guided =
    Keep the 6, and make 4. Start with 10 − 3.
    Go on down: do 7 − 2.
    One more: do 5 − 1.
    Now do 4 × 6.
lesson-negatives = Negative cards
lesson-negatives-about = A red card is below zero. Two negatives multiply to a positive.
lesson-negatives-example =
    Red cards are negative. Two negatives multiply to a positive, so keep -3 and make -8.
    (-5) + 1 = -4. Adding 1 goes one step up.
    (-4) + (-4) = -8. Adding a negative goes down.
    (-3) × (-8) = 24.
lesson-negatives-guided =
    Keep -6, and make -4. Go below zero with 2 − 5.
    One lower: do (-3) + (-1).
    Now do (-6) × (-4).
lesson-power = Powers
lesson-power-about = 5² is 5 × 5, and 2³ is 2 × 2 × 2. The small number is a card too.
lesson-power-example =
    A power multiplies a card by itself. Another card says how many times.
    5² = 25, which is 5 × 5. That used the 5 and the 2.
    25 − 1 = 24.
    24 × 1 = 24.
lesson-power-guided =
    2 × 2 × 2 is 8. For 2³, take the 2, the power sign and the 3.
    Now make a 3: do 7 − 4.
    Now do 8 × 3.
lesson-root = Square roots
lesson-root-about = √9 is 3, because 3 × 3 is 9. A root uses no other card.
lesson-root-example =
    A root changes one card alone. It asks: what times itself makes this?
    √9 = 3, because 3 × 3 is 9. Now we need an 8.
    9 ÷ 9 = 1.
    9 − 1 = 8.
    3 × 8 = 24.
lesson-root-guided =
    For √9, take the 9 and then the root sign.
    Now make an 8: do 7 + 1.
    Now do 3 × 8.
    Spend the last card: do 24 × 1.
lesson-factorial = Factorials
lesson-factorial-about = 4! is 4 × 3 × 2 × 1, which is 24. So making a 4 is enough.
lesson-factorial-example =
    A factorial multiplies all the numbers down to 1. For 4 that is 24, so let’s make 4.
    1 + 1 = 2.
    2 + 1 = 3.
    3 + 1 = 4.
    4! = 24, which is 4 × 3 × 2 × 1.
lesson-factorial-guided =
    3 × 2 × 1 is 6. For 3!, take the 3 and then the factorial sign.
    Now make a 4. Start with 1 + 1.
    Now do 2 + 2.
    Now do 4 × 6.
