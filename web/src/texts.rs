//! The fixed words of the interface. Each needs both languages to compile.

#![expect(missing_docs, reason = "each text says what it is")]

use mexlab::Text;

macro_rules! texts {
    ($($name:ident: $en:literal, $zh:literal;)*) => {
        $(pub const $name: Text = Text { en: $en, zh: $zh };)*
    };
}
pub(crate) use texts;

texts! {
    TAGLINE: "watch impartial games being solved", "看着公平组合游戏被一步步解出";
    GAMES: "Games", "游戏库";
    GALLERY: "Choose a game", "选择一个游戏";
    CLOSE: "Close", "关闭";
    SETUP: "Game and position", "游戏与局面";
    SOLVE: "Solve", "求解";
    OTHER_LANGUAGE: "中文", "English";
    MENU: "More", "更多";
    ALL_CONTROLS: "Show all controls", "显示全部控件";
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
    EDGE_LIST_HELP: "Paste or drop an edge list, an adjacency list, CSV, DOT or JSON.", "可以粘贴或拖入边表、邻接表、CSV、DOT 或 JSON。";
    TOO_LONG_TO_SHOW: "The text is loaded, but is too long to show.", "文本已载入，但太长，无法显示。";
    OPEN_FILE: "Open a file…", "打开文件…";
    READ_AS: "Read the graph as", "图的读法";
    DETECT: "Detect the form", "自动识别格式";
    VIEW_EDIT: "Edit", "编辑";
    SHEET: "The graph, with each vertex's value. Its text can be edited instead.", "图及各顶点的 SG 值。也可以直接编辑它的文本。";
    TOOL_VERTEX: "Vertices", "顶点";
    TOOL_EDGE: "Edges", "边";
    TOOL_TOKEN: "Tokens", "棋子";
    TOOL_DELETE: "Delete", "删除";
    TOOL_VERTEX_HELP: "Press an empty place to add a vertex. Drag a vertex to move it, or press it to rename it.", "点空白处添加顶点；拖动顶点可以移动，点一下可以改名。";
    TOOL_EDGE_HELP: "Press where the edge starts, then where it ends.", "先点边的起点，再点终点。";
    TOOL_TOKEN_HELP: "Press a vertex to put a token on it. A third press takes them off.", "点顶点放一枚棋子；点第三次会把它们拿走。";
    TOOL_DELETE_HELP: "Press a vertex or an edge to delete it.", "点顶点或边，把它删除。";
    VERTEX_NAME: "Name", "名称";
    NAME_TAKEN: "Another vertex has that name.", "已经有顶点叫这个名字了。";
    BLANK_SHEET: "Blank sheet", "清空画布";
    UNDO_EDIT: "Undo", "撤销";
    REDO_EDIT: "Redo", "重做";
    JUDGE_TITLE: "Judge a contest's input", "竞赛题对拍";
    JUDGE_HELP: "Paste the problem's input, or press Random input. Then paste your program's output to compare.", "粘贴题目的输入，或点“随机生成”；再粘贴你的程序的输出进行比对。";
    PROBLEM: "Problem", "题目";
    RANDOM_INPUT: "Random input", "随机生成";
    JUDGE_INPUT: "Input", "输入";
    JUDGE_OUTPUT: "Expected output", "期望输出";
    OWN_OUTPUT: "Your program's output", "你的程序的输出";

    STAGE: "State graph. Arrow keys move between positions, and Enter selects one.", "状态图。用方向键在局面之间移动，按回车选中。";
    ZOOM_IN: "Zoom in", "放大";
    ZOOM_OUT: "Zoom out", "缩小";
    FIT: "Fit to the stage", "显示全图";
    LEGEND_P: "P: the mover loses", "必败态 P";
    LEGEND_N: "N: the mover wins", "必胜态 N";
    LEGEND_WILD: "wild; the rest are tame", "狂野；其余是温顺的";
    LEGEND_UNKNOWN: "not yet known", "未知";
    BOARD_NODES: "Boards", "画出棋盘";
    PRODUCT_GRAPH: "Product graph", "乘积图";
    ADD_IN_BINARY: "Add without carrying", "不进位地相加";
    PLAY_IT: "Play it yourself", "自己下一局";
    FIRST_LESSON: "Start the course", "从第一课学起";
    BACK_TO_START: "Back to the start", "回到开局";
    SHOW_VALUES: "Show values", "显示 SG 值";
    TOUCH_TO_PLAY: "Make a move to play it yourself.", "也可以自己动手走一步。";
    MERGE: "Merge symmetric", "合并对称局面";
    NEIGHBOURHOOD: "Only the start and a few of its moves are shown.", "这里只显示起始局面和它的几个后继。";
    TRY_SMALLER: "Watch a smaller one:", "看一个小一点的：";
    SEARCHING: "Searching positions", "正在搜索局面";
    TABULATING: "Computing values", "正在打表";
    DRAWING: "Building the graph", "正在构建状态图";
    CANCEL: "Cancel", "取消";
    CANCELLED: "Cancelled.", "已取消。";
    OLD_ANSWER: "The faded answer is an old one, from before the last change.", "变淡的是上次修改之前的旧结果。";
    BACK_TO_OLD: "Go back to it", "回到它";
    STORAGE_REFUSED: "Not saved: the browser's storage is full or turned off. Keep your work with Share.",
        "没有保存：浏览器的存储已满或被禁用。请用“分享”保留你的内容。";

    STEPPER: "Steps", "步骤";
    FIRST: "First step (Home)", "回到开头（Home）";
    PREVIOUS_POSITION: "Previous position (Shift+←)", "上一个局面（Shift+←）";
    BACK: "One step back (←)", "上一步（←）";
    PLAY: "Watch", "播放";
    PAUSE: "Pause", "暂停";
    REPLAY: "Replay", "重播";
    NEXT: "One step on (→)", "下一步（→）";
    NEXT_POSITION: "Next position (Shift+→)", "下一个局面（Shift+→）";
    LAST: "Last step (End)", "跳到结尾（End）";
    STEP: "Step", "步数";
    SPEED: "Speed", "速度";

    OPTIONS: "Its options", "它的后继（走一步能到的局面）";
    NO_OPTIONS: "has no moves", "无路可走";
    RULE_TERMINAL: "No moves", "无路可走";
    RULE_MOVE_TO_P: "Some move leads to P", "能走到某个必败态";
    RULE_ONLY_TO_N: "Every move leads to N", "只能走到必胜态";
    START_HERE: "Start from here", "从这里开始";
    WINNING_MOVES: "Winning moves", "必胜走法";
    WINS: "go here", "走这步";
    MERGED: "Symmetric positions share a node.", "对称的局面共用一个结点。";

    ALGORITHM: "Algorithm", "算法";
    CPP: "C++", "C++";
    CODE_LANGUAGE: "Programming language", "编程语言";
    LABELS: "Labels", "标注方式";
    GRUNDY_VALUES: "Grundy", "SG 值";
    OUTCOMES: "P / N", "胜负";
    ORDER: "Order", "求解顺序";
    BOTTOM_UP: "Bottom-up", "递推";
    RECURSIVE: "Recursive", "记忆化搜索";
    RETROGRADE: "Retrograde", "逆向分析";
    ONLY_RETROGRADE: "This graph has cycles, so it is solved by retrograde analysis. A number on an undecided position counts its options that have yet to leave the queue.",
        "图中有环，所以用逆向分析求解。未定局面上的数字是它还没有出队的后继个数。";
    QUEUE: "Queue: put labels a position and adds it here", "队列：put 标出一个局面的胜负并让它入队";
    RULE_DRAW: "Neither ever holds", "以上都不适用";
    LEGEND_D: "a draw", "和局";
    VALUE_INFINITE: "Play can reach a cycle, and the Grundy value is infinite.", "游戏可能进入环，SG 值是无穷。";
    CALL_STACK: "Call stack", "调用栈";
    MEMO_HIT: "in the memo", "命中记忆";

    VIEWS: "View", "视图";
    VIEW_GRAPH: "Solve", "求解";
    VIEW_PLAY: "Play", "对弈";
    VIEW_TABLE: "Table", "打表";
    VIEW_RULES: "Python", "Python";
    TYPE_A_RULE: "Type your own rule", "自己写规则";
    RULES: "The rule, in Python. Tab indents; press Escape first to leave.", "用 Python 写的规则。Tab 用于缩进；先按 Esc 再按 Tab 可以离开。";
    RULES_HELP: "Yield each position one move away, or split(a, b) for a move that leaves two. Or paste a solution that returns a Grundy value, or who wins.",
        "yield 一步能走到的每个局面；分成两部分的走法用 split(a, b)。也可以直接粘贴返回 SG 值或胜负的代码。";
    CONSOLE: "Console", "控制台";
    CONSOLE_EMPTY: "Nothing was printed. The __main__ block is not run.", "没有输出。__main__ 代码块不会运行。";
    CONSOLE_CUT: "The rest is left out.", "其余内容已省略。";
    MOVES_NEEDED: "This view needs the game's moves", "这个视图需要游戏的走法";
    HOW_TO_YIELD: "Copy it under a new name, and change it like this. Mexlab does the recursion, the memo and the mex.",
        "把它复制一份，换个名字，再照下面修改。递归、记忆化和 mex 都由 Mexlab 完成。";
    WHERE_IT_HAS: "Where it has", "原来的写法";
    WRITE_INSTEAD: "write", "改成";
    EDIT_THE_RULE: "Edit the rule", "编辑规则";
    SEE_THE_TABLE: "See its table", "查看打表";
    OPEN_RULES: "Examples and drafts…", "示例与草稿…";
    NEW_RULE: "New", "新建";
    DRAFT_DELETED: "The draft is deleted.", "草稿已删除。";
    RESTORE_DRAFT: "Bring it back", "恢复";
    DELETE_DRAFT: "Delete this draft", "删除这份草稿";
    HAS_CYCLES: "Play can come back to a position, so some positions may be draws.", "局面可能重复出现，所以有些局面可能是和局。";
    BACK_TO_TABLE: "← Back to the table", "← 回到表格";
    DRAFT: "Draft: ", "草稿：";
    FROM: "from", "从";
    TO: "to", "到";
    LENGTH: "heaps", "堆数";
    WIDTH: "Row width", "每行个数";
    SHOW_AS: "Show as", "显示方式";
    NUMBERS: "Numbers", "数表";
    PLOT: "Plot", "散点图";
    SHADES: "Grundy values 1", "SG 值 1";
    HEAT_MAP: "Heat map", "热图";
    LOSING: "P positions", "必败态";
    BINARY: "Binary", "二进制";
    CELLS: "The table. Arrow keys pick a position.", "数表。用方向键选择局面。";
    NO_TABLE: "A table needs a position made of numbers, or a list of them. Solve shows this game's graph.", "只有由数或一列数构成的局面才能打表。这个游戏的状态图请看“求解”。";
    FIRST_GAME: "This is the table of the sum's first game.", "这是游戏和中第一个游戏的表。";
    PICK_A_CELL: "Pick a position in the table to see its mex.", "点表中的局面，查看它的 mex。";
    OPEN_GRAPH: "Open its graph", "打开状态图";
    COPY_AS: "Copy as…", "复制为…";
    OEIS_TERMS: "Terms for the OEIS", "OEIS 搜索词";
    STOPPED: "Stopped. Start again", "已停止，重新开始";
    PATTERNS: "Patterns", "规律";
    LOOKING: "Looking…", "正在寻找…";
    NO_FORMULA: "No short formula fits. A longer table may show one, or one that starts at 1, or a number that no move changes made a parameter: def g(n, *, k=3).", "没有找到简短的公式。可以把表打得更长、从 1 开始，或把走法不改变的数写成参数：def g(n, *, k=3)。";
    CHECK: "Check a guess", "验证猜想";
    FORMULA: "Formula", "公式";
    CLAIM_VALUE: "The value is", "SG 值等于";
    CLAIM_LOSING: "P just when", "必败当且仅当";
    COUNT: "Count sums", "统计游戏和";
    COUNT_HELP: "Ordered tuples of positions from the table, played as a sum.", "从表中取若干局面组成有序的游戏和。";
    PARTS: "parts", "个数";
    MODULO: "modulo", "模";
    VIEW_WHY: "Why", "原理";
    ADD_GAME: "Add a game…", "再加一个游戏…";
    REMOVE_GAME: "Remove this game", "删除这个游戏";

    BOARD: "Board. Arrow keys choose a place, and Enter picks it.", "棋盘。用方向键选位置，按回车确定。";
    MOVE_TO: "Move to", "走到";
    TAKE_HINT: "Make that move", "就这样走";
    TYPE_A_MOVE: "There are too many moves to list: edit the position in the box, and press Enter.", "走法太多，无法一一列出：请在框里改写局面，再按回车。";
    TOO_LARGE_TO_PLAY: "This position is too large to play. Try smaller numbers.", "这个局面太大，无法对弈。请换用更小的数。";
    ILLEGAL_MOVE: "That is not a legal move.", "这一步不合规则。";
    YOUR_MOVE: "Your move.", "轮到你了。";
    THINKING: "The computer is moving…", "电脑正在走……";
    YOU: "You", "你";
    COMPUTER: "Computer", "电脑";
    PLAYER_ONE: "Player 1", "甲方";
    PLAYER_TWO: "Player 2", "乙方";
    YOU_WIN: "You win!", "你赢了！";
    OPPONENT: "Opponent", "对手";
    PERFECT: "Perfect computer", "完美的电脑";
    FALLIBLE: "Fallible computer", "会失误的电脑";
    HUMAN: "A second person", "双人对战";
    COMPUTER_FIRST: "Computer starts", "电脑先手";
    UNDO: "Undo", "悔棋";
    REDO: "Redo", "恢复";
    HINT: "Hint", "提示";
    RESTART: "Restart", "重来";
    NO_WINNING_MOVE: "No move wins against best play. Make the game last, and wait for a slip.",
        "只要对手不失误，你就赢不了。尽量拖延，等对手出错。";
    LOST_START: "The start was lost for you: no play beats a perfect opponent from there.", "开局对你就是必败的：只要对手不失误，怎么走都赢不了。";
    SWAP_SIDES: "Swap sides and play again", "交换先后手，再来一局";
    PATH: "The path played", "走过的路径";
    REVIEW: "Review", "复盘";
    NO_BLUNDER: "No win was thrown away: the loser was lost from the start.", "没有人错失胜机：输的一方从一开始就是必败的。";
    NO_OWN_BLUNDER: "You threw away no win.", "你没有错失任何胜机。";
    BACK_TO_THERE: "Try again from there", "从那里重下";
    WHOLE_GRAPH: "The whole graph agrees", "用状态图验证";

    LESSONS: "Lessons", "课程";
    COURSE: "A short course in impartial games", "公平组合游戏入门";
    ALL_LESSONS: "All lessons", "全部课程";
    FINISH_COURSE: "Finish", "学完了";
    DONE: "done", "已完成";
    EXERCISES: "Exercises", "练习";
    NO_SUCH_MOVE: "There is none", "没有必胜走法";
    RIGHT: "Right.", "答对了。";
    WRONG: "Not quite.", "不对。";
    TRY_AGAIN: "Try again", "再试一次";
    ANOTHER: "Another", "换一题";
    SOLVED_BEFORE: "solved", "已做对";
    TOO_LARGE_TO_ASK: "This game is too large for this exercise, or has a cycle. Try another.", "这个游戏太大或者含有环，无法出这种题。请换一个。";

    SHARE: "Share", "分享";
    SHARE_TITLE: "Share and export", "分享与导出";
    SHARE_LIVE: "A live copy", "可交互的副本";
    SHARE_PICTURE: "This step as a picture", "把当前步骤存为图片";
    SHARE_BOARD: "The position alone", "只要局面";
    BOARD_SVG: "Board SVG", "棋盘 SVG";
    BOARD_TIKZ: "Board TikZ", "棋盘 TikZ";
    LINK: "Link", "链接";
    IFRAME: "Iframe", "iframe";
    ELEMENT: "Element", "网页元素";
    OFFLINE_PAGE: "Offline page", "离线网页";
    HANDOUT: "Handout", "讲义";
    LINK_HELP: "Opens the app just as it is now.", "打开后与现在看到的完全一样。";
    IFRAME_HELP: "Paste this where scripts are stripped but iframes are kept, as in Canvas.", "适用于会删除脚本但保留 iframe 的平台，例如 Canvas。";
    ELEMENT_HELP: "Paste these two lines into a web page, slides or a notebook. To depend on no other site, put the script beside that page.",
        "把这两行粘贴到网页、幻灯片或笔记本中。若不想依赖别的网站，请把脚本放在该网页旁边。";
    OFFLINE_PAGE_HELP: "The whole app in one file, just as it is now. It opens from a USB stick, with no network.",
        "把整个应用连同当前的状态存成一个文件，从 U 盘打开即可，无需联网。";
    SVG_HELP: "Sharp at any size, for slides and web pages.", "任意缩放都清晰，适合幻灯片和网页。";
    PNG_HELP: "For programs that do not take SVG.", "适用于不支持 SVG 的软件。";
    TIKZ_HELP: "For LaTeX, with named nodes and styles to edit.", "用于 LaTeX，结点和样式都可以手工修改。";
    DOT_HELP: "Every move, for Graphviz to lay out in its own way.", "包含所有走法，由 Graphviz 自行排版。";
    JSON_HELP: "Positions, values and moves, for your own program.", "局面、SG 值和走法，供你自己的程序使用。";
    HANDOUT_HELP: "Every step on paper: a figure and its working for each position.", "把全部步骤印在纸上：每个局面一幅图，附计算过程。";
    LOCAL_ADDRESS: "This address works only on this computer. Put Mexlab on a web host first, or send the offline page.",
        "这个地址只在本机有效。请先把 Mexlab 放到网站上，或改为发送离线网页。";
    LOCAL_SCRIPT: "This address works only on this computer. Put the script beside your page, and write src=\"mexlab.js\".",
        "这个地址只在本机有效。请把脚本放在你的网页旁边，并改写为 src=\"mexlab.js\"。";
    TOO_LONG_FOR_LINK: "The text is past a link's limit of 1 MiB. Use the element or the offline page.", "文本超过了链接 1 MiB 的上限。请改用网页元素或离线网页。";
    COPY: "Copy", "复制";
    NOT_COPIED: "The browser refused the clipboard.", "浏览器不允许写入剪贴板。";
    TOO_LONG_TO_COPY: "This is too long for the clipboard.", "内容太长，不适合放进剪贴板。";
    TOO_LONG_FOR_MOODLE: "This link is longer than 4,096 bytes, and Moodle would cut it short. Use the offline page there.",
        "这个链接超过了 4,096 字节，Moodle 会把它截断。在那里请改用离线网页。";
    COPIED: "Copied", "已复制";
    DOWNLOAD: "Download", "下载";
    DOWNLOAD_PAGE: "Download this page", "下载此页面";
    DOWNLOAD_SCRIPT: "Download mexlab.js", "下载 mexlab.js";
    PRINT: "Print", "打印";
    PREVIEW: "Preview", "预览";
    TEXT_TO_COPY: "Text to copy", "要复制的文本";
    PANEL_SETUP: "Setup box", "输入框";
    PANEL_RULE: "Rule", "规则";
    PANEL_LEGEND: "Legend", "图例";
    PANEL_CAPTION: "Sentence", "解说";
    PANEL_CONTROLS: "Stepper", "播放控件";
    PANEL_MEX: "Working", "计算过程";
    PANEL_CODE: "Code", "代码";
    AUTOPLAY: "Autoplay", "自动播放";
    PROJECTOR: "Projector mode", "投影模式";
    LEAVE_PROJECTOR: "Leave projector mode (Esc)", "退出投影模式（Esc）";

    ANSWER_FOR: "The answer for ", "答案：";
    ANSWER: "The answer", "答案";
    VALUE: "Grundy value", "SG 值";
    VALUE_UNKNOWN: "The theorem gives the outcome; the exact value would need too large a search.", "定理只给出胜负；要得到准确的 SG 值，搜索量太大。";
    FOUND_BY: "Found by: ", "方法：";
    PERHAPS_MORE: "There may be more.", "可能还有更多。";
    EXAMPLES: "Examples", "例子";
}
