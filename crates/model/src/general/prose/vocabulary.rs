//! The words that the usual rules are put in. A setter who has a rule of their own nearly always needs another.

const BASIC: &str = "\
    all and any appear apply are box boxes by cell classic column contain digit each empty enjoy every \
    exactly fill from good grid have ie in into irregular luck must no normal not number of once or place \
    placed region regular repeat repeating row rule so standard sudoku that the through to usual with within \
    without";

const OF_RULES: &str = "\
    add additionally adjacent adjoining allowed along also an anti antiking antiknight anywhere apart \
    appearing area around arranged arrangement arrow as ascend at attached away backward barred be before \
    being between black blue bold border both brown building bulb but cage can cannot center centre chess \
    circle circled clear clone clue color colored colour coloured connect connected connecting consecutive consist \
    constraint contained containing copies corner correct correctly corresponding could covered cyan \
    decrease diagonal diagonally diamond differ difference different direction disjoint distance distinct \
    divide divided do does domino dot double down downward dutch edge eg either end enter entropic entropy \
    equal even example extra falling filled first five fog for form fortress forward four german give given \
    global gold gray greater green grey group guessing hand has height high higher hold how identical if \
    include including increase increasing index indexer indexing indicate indicated individual inequality \
    inside is it its join joined killer king knight kropki larger lavender least leave left less lie like \
    likewise lime line little location lockout look low lower magenta main make many mark marked maximum may \
    mean middle minimum modular more move nabner nearest necessarily negative neighbor neighboring neighbour \
    neighbouring never next non numbered numerically odd on one only orange order orthogonal orthogonally \
    other out outside overlap overlapping own pair palindrome palindromic parity partially pass passes path peach permitted pill \
    pink placing point position positive possible present purple puzzle quad quadruple range ratio read \
    reading red regardless relative remainder renban repeated represent required respectively reveal right \
    rising room same samurai sandwich sandwiched say second section seen segment separate separated separately \
    sequence sequential series set shaded shape share sharing show shown side sign single skyscraper slow \
    small smaller some square stand start starting stay step strictly successive such sum summing surround \
    surrounding taller teal ten than their them then there thermo thermometer these they thick thin third \
    this those three time tip top total touch touching turn turquoise twice two unattached unique unless \
    unmarked up upper value visible visit way when where which while whisper white whose will would written \
    xv yellow zipper";

/// The cues of a clause that changes what a digit or a clue is worth. Only that can make a unique solution wrong.
pub(super) const TWISTS: &str = "liar| lies&not| lying|false|wrong|wrogn|invalid|doubler|doubled|halve|negat&!negative|\
    count as|counts as|product|multiplie|multiply|cipher|letter|schr|modulo|except|instead|off by|one more|one less|\
    zero| 0 |toroid|wrap|mirror|unknown|hidden|invisible|determine|deduce";

/// Those of one that is about the puzzle at all.
pub(super) const OF_THE_GRID: &str = "digit|number|cell|value|line|cage| sum|clue|region| row|column| box|dot|circle";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| word.strip_prefix(known).is_some_and(|ending| matches!(ending, "" | "s")))
}

/// It may be needed to say the classic rules. Numbers, cells' names and single letters are.
pub(super) fn is_basic(word: &str) -> bool {
    word.len() == 1 || word.bytes().any(|byte| byte.is_ascii_digit()) || is_in(BASIC, word)
}

pub(super) fn is_of_rules(word: &str) -> bool {
    matches!(word, "xs" | "vs") || is_in(OF_RULES, word)
}
