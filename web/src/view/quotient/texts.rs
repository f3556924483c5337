//! The fixed words of the quotient view.

use mexlab::Text;

use crate::texts::texts;

texts! {
    TAB: "Quotient", "商";
    PART: "part", "子游戏";
    MISERE: "misère: multiply", "反常：相乘";
    NORMAL: "normal: XOR", "正常：异或";
    EMPTY_SUM: "nothing", "空";
    RESULT: "outcome", "胜负";
    TELL_APART: "Tell two elements apart", "区分两个元素";
    ALONE: "alone", "单独";
    AXIS: "XOR", "异或";
    LOSING: "P-portion", "必败元素";
    WINNING: "N", "必胜元素";
    ZERO: "P by XOR", "按异或必败";
    BAND: "once left, never re-entered", "离开即不再返回";
    PICK: "Pick two elements to tell them apart.", "点两个元素，看它们如何区分。";
    BOUND: "Heaps up to", "堆的上限";
    ALL_HEAPS: "All heaps", "所有的堆";
    FACTS: "Relations", "关系式";
    GENERATORS: "Generators", "生成元";
    HEAPS: "Each heap's element", "各堆的元素";
    OUT_OF_REACH: "This position lies beyond the quotient, so it cannot be stepped.", "这个局面超出了商的范围，无法逐步演示。";
}

pub const ELEMENTS: [Text; 2] = [
    Text { en: "First element", zh: "第一个元素" },
    Text { en: "Second element", zh: "第二个元素" },
];
