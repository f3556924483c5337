//! The fixed words of the interface. Each needs both languages to compile.

#![expect(missing_docs, reason = "each text says what it is")]

use mexlab::Text;

macro_rules! texts {
    ($($name:ident: $en:literal, $zh:literal;)*) => {
        $(pub const $name: Text = Text { en: $en, zh: $zh };)*
    };
}

texts! {
    TAGLINE: "watch impartial games being solved", "看着公平组合游戏被一步步解出";
    GAMES: "Games", "游戏库";
    GALLERY: "Choose a game", "选择一个游戏";
    CLOSE: "Close", "关闭";
    SETUP: "Game and position", "游戏与局面";
    SOLVE: "Solve", "求解";
    OTHER_LANGUAGE: "中文", "English";
    SWITCH_THEME: "Switch between light and dark", "切换浅色与深色";
    SUM_TITLE: "A sum of games", "游戏的和";
    SUM_RULE: "Move in exactly one of the games.", "每一步恰好在其中一个游戏里走。";
    SUM_THEOREM: "Each part plays as a Nim heap the size of its Grundy value, so the sum's value is the XOR of its parts' values (Sprague and Grundy).",
        "每个子游戏都等价于一堆大小为其 SG 值的 Nim 石子，所以总的 SG 值是各子游戏 SG 值的异或（SG 定理）。";
    MISERE_THEOREM: "Under misère play values do not add by XOR, so whole positions are labelled P and N by the three rules.",
        "反常规则下 SG 值不能用异或相加，只能对整个局面按三条规则标出必胜态和必败态。";

    MISERE: "Misère", "反常规则";
    PARAMETER: "Parameter", "参数";
    NUMBER: "Position number", "局面中的数";
    LESS: "Decrease", "减小";
    MORE: "Increase", "增大";
    ADD: "Add one more", "添加一项";
    REMOVE: "Remove the last", "删除最后一项";
    EDGE_LIST: "The graph", "图";
    EDGE_LIST_HELP: "One edge on each line: from, then to.", "每行一条边：先写起点，再写终点。";

    STAGE: "State graph. Arrow keys move between positions, and Enter selects one.", "状态图。用方向键在局面之间移动，按回车选中。";
    ZOOM_IN: "Zoom in", "放大";
    ZOOM_OUT: "Zoom out", "缩小";
    FIT: "Fit to the stage", "显示全图";
    LEGEND_P: "the player to move loses", "必败态";
    LEGEND_N: "the player to move wins", "必胜态";
    LEGEND_UNKNOWN: "not yet known", "未知";
    MERGE: "Merge symmetric", "合并对称局面";
    NEIGHBOURHOOD: "Only the start and a few of its moves are shown.", "这里只显示起始局面和它的几个后继。";
    TRY_SMALLER: "Watch a smaller one:", "看一个小一点的：";
    SEARCHING: "Searching positions", "正在搜索局面";
    TABULATING: "Computing values", "正在打表";
    DRAWING: "Building the graph", "正在构建状态图";
    CANCEL: "Cancel", "取消";

    STEPPER: "Steps", "步骤";
    FIRST: "First step (Home)", "回到开头（Home）";
    PREVIOUS_POSITION: "Previous position (Shift+←)", "上一个局面（Shift+←）";
    BACK: "One step back (←)", "上一步（←）";
    PLAY: "Play", "播放";
    PAUSE: "Pause", "暂停";
    REPLAY: "Replay", "重播";
    NEXT: "One step on (→)", "下一步（→）";
    NEXT_POSITION: "Next position (Shift+→)", "下一个局面（Shift+→）";
    LAST: "Last step (End)", "跳到结尾（End）";
    STEP: "Step", "步数";
    SPEED: "Speed", "速度";

    HOW_IT_WORKS: "How it is solved", "怎样求解";
    MEX_INTRO: "Each position gets a number, its Grundy value: the smallest of 0, 1, 2, … that none of its options has. That is the mex. A value of 0 means that the player to move loses.",
        "每个局面都有一个 SG 值：在 0、1、2、… 中，它的后继都没有取到的最小的数，也就是 mex。SG 值为 0 表示轮到谁走谁输。";
    PRESS_PLAY: "Press Play to watch, or pick any position to look inside.", "点“播放”开始观看，也可以点任意局面查看详情。";
    OPTIONS: "Its options", "它的后继";
    NO_OPTIONS: "none", "无";
    NUMBER_LINE: "The first number missing", "第一个没有出现的数";
    RULE_TERMINAL: "No moves", "无路可走";
    RULE_MOVE_TO_P: "Some move leads to P", "能走到某个必败态";
    RULE_ONLY_TO_N: "Every move leads to N", "只能走到必胜态";
    START_HERE: "Start from here", "从这里开始";
    WINNING_MOVES: "Winning moves", "必胜走法";
    WINNING_MOVE: "winning move", "必胜走法";

    ALGORITHM: "Algorithm", "算法";
    CODE_LANGUAGE: "Programming language", "编程语言";
    LABELS: "Labels", "标注方式";
    GRUNDY_VALUES: "Grundy", "SG 值";
    OUTCOMES: "P / N", "胜负";
    ORDER: "Order", "求解顺序";
    BOTTOM_UP: "Bottom-up", "递推";
    RECURSIVE: "Recursive", "记忆化搜索";
    CALL_STACK: "Call stack", "调用栈";
    MEMO_HIT: "in the memo", "命中记忆";

    ANSWER: "The answer", "答案";
    VALUE: "Grundy value", "SG 值";
    VALUE_UNKNOWN: "The theorem gives the outcome; the exact value would need too large a search.", "定理只给出胜负；要得到准确的 SG 值，搜索量太大。";
    NIM_SUM: "The nim-sum, in binary", "Nim 和（二进制）";
    FOUND_BY: "Found by: ", "方法：";
    PERHAPS_MORE: "There may be more.", "可能还有更多。";
    THEOREM: "The theorem", "定理";
    EXAMPLES: "Examples", "例子";
}
