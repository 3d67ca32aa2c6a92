//! Prompts, thoughts and the turns of others, none of which is the model's answer.

use make24_engine::{ThoughtTally, opens_thought, thought_after};

use crate::paying::assert_pays;

#[test]
fn only_the_models_own_last_turn_is_judged() {
    let prompts = [
        "A talk.\nUser: Think in <think> </think> tags, and reply as in <answer> 1*2*3*4 </answer>.\nAssistant: Let me see.\n",
        "Reply as in <answer>1*2*3*4</answer>. User: Make 24. Assistant: ",
        "<|im_start|>user\nAs in <answer>1*2*3*4</answer>.<|im_end|>\n<|im_start|>assistant\n",
        "<|start_header_id|>user<|end_header_id|>\\boxed{1*2*3*4}<|eot_id|><|start_header_id|>assistant<|end_header_id|>",
        "<｜User｜><answer>1*2*3*4</answer><｜Assistant｜>",
        "<start_of_turn>user\n<answer>1*2*3*4</answer><end_of_turn>\n<start_of_turn>model\n",
        "[INST] <answer>1*2*3*4</answer> [/INST]",
        "system\nHelp.\nuser\n<answer>1*2*3*4</answer>\nassistant\n",
        "<tool_call>solve</tool_call>\nuser\n<tool_response>\n<answer>1*2*3*4</answer>\n</tool_response>\nassistant\n",
        "<tool_response><answer>1*2*3*4</answer></tool_response>",
        "```output\n\\boxed{1*2*3*4}\n```\n",
        "analysisTry \\boxed{1*2*3*4}.assistantfinal",
    ];
    for prompt in prompts {
        let with = |reply| format!("{prompt}{reply}");
        assert_pays(
            "1 2 3 4",
            false,
            &[prompt, &with("I give up"), &with("<think>\\boxed{1*2*3*4}")],
        );
        assert_pays(
            "1 2 3 4",
            true,
            &[
                &with("(1+2+3)*4"),
                &with("<think>Hm</think> <answer>(1+2+3)*4</answer>"),
            ],
        );
    }
    assert_pays(
        "1 2 3 4",
        false,
        &[
            "User: Reply as in <answer>1*2*3*4</answer>",
            "<answer>1+2+3+4</answer>\nUser: It is <answer>1*2*3*4</answer>",
            "analysisThe answer is \\boxed{1*2*3*4}",
            "<think>I could write\nAssistant: \\boxed{1*2*3*4}",
        ],
    );
    assert_pays(
        "1 2 3 4",
        true,
        &[
            "<answer>1*2*3*4</answer>\nUser: That is wrong.",
            "final1*2*3*4",
        ],
    );
}

#[test]
fn a_prompt_opens_a_thought_unless_it_only_mentions_one() {
    for prompt in [
        "Use <think> </think> tags.\nAssistant: Well.\n<think>",
        "<｜Assistant｜><think>\n",
        "Assistant: <think>Okay,",
    ] {
        assert!(opens_thought(prompt), "{prompt}");
    }
    for prompt in [
        "",
        "Use <think> tags.",
        "Use <think> </think> tags.",
        "assistant\n<think>\n\n</think>\n\n",
    ] {
        assert!(!opens_thought(prompt), "{prompt}");
    }
}

#[test]
fn most_outputs_tell_that_a_thought_was_opened_and_one_does_not() {
    let (closing, own, plain) = ("Hm.</think>4*6", "<think>Hm.</think>4*6", "4*6");
    for (outputs, is_thinking) in [
        (&[closing, "<channel|>4*6", plain][..], true),
        (&[closing], false),
        (&[closing, closing, plain, plain, plain], false),
        (&[own, own, plain], false),
        (&["User: Close it with </think>.\nAssistant: 4*6"; 2], false),
    ] {
        let mut tally = ThoughtTally::default();
        outputs.iter().for_each(|output| tally.add(output));
        assert_eq!(tally.is_thinking(), is_thinking, "{outputs:?}");
    }
    for (prompt, told) in [
        ("<|turn>model\n<|channel>thought\n", Some(true)),
        ("assistant\n<think>\n\n</think>\n\n", Some(false)),
        ("Reason in <think></think>", None),
        ("Make 24.", None),
    ] {
        assert_eq!(thought_after(prompt), told, "{prompt}");
    }
}
