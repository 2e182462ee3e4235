mod support;

use ninefold::{
    ErrorCode, batch,
    grid::Grid,
    text::{self, Record},
};
use proptest::prelude::*;
use support::*;

fn canonical(grid: Grid) -> Grid {
    batch::canonical(&Record::alone(Ok(grid.into()))).unwrap()
}

/// Tries all 3,359,232 arrangements, and gives up on each at the first cell that is too large.
fn least_by_brute_force(grid: Grid) -> String {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let line_order = |n: usize| -> [usize; 9] {
        let within = [n % 6, n / 6 % 6, n / 36 % 6];
        std::array::from_fn(|at| orders[n / 216][at / 3] * 3 + orders[within[at / 3]][at % 3])
    };
    let line_orders = Vec::from_iter((0..1296).map(line_order));
    let cells = grid.to_string().into_bytes();
    let mut least = [b':'; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in line_orders.iter().flat_map(|rows| line_orders.iter().map(move |each| (rows, each))) {
            let mut labels = [0; 128];
            labels[usize::from(b'.')] = b'.';
            let mut latest = b'0';
            let cells = &cells;
            let form = (0..81).map(move |at| {
                let label = &mut labels[usize::from(cells[rows[at / 9] * down + columns[at % 9] * across])];
                if *label == 0 {
                    latest += 1;
                    *label = latest;
                }
                *label
            });
            if form.clone().lt(least) {
                least = Vec::from_iter(form).try_into().unwrap();
            }
        }
    }
    String::from_utf8(least.to_vec()).unwrap()
}

#[test]
fn it_is_the_least_of_all_arrangements() {
    let one_row = format!("{}{}", ".".repeat(72), &CLASSIC_SOLUTION[72..]);
    let two_clues = format!("5{}7{}", ".".repeat(9), ".".repeat(70));
    for cells in [CLASSIC, CLASSIC_SOLUTION, HARD, SEVENTEEN, MISPRINT, UNSOLVABLE, &one_row, &two_clues] {
        assert_eq!(canonical(grid(cells)).to_string(), least_by_brute_force(grid(cells)), "{cells}");
    }
    assert_eq!(canonical(Grid::EMPTY), Grid::EMPTY);
}

#[test]
fn what_81_cells_cannot_hold_is_refused() {
    let refusal = |text: &str| batch::canonical(&text::read(text)[0]).unwrap_err();
    assert_eq!(refusal(&CLASSIC.replacen('.', "5", 1)).code(), ErrorCode::Conflict);
    assert!(refusal(&format!("12.......{}", "123456789".repeat(80))).to_string().contains("pencil marks"));
    assert!(refusal("1... ..2. .3.. ...4").to_string().contains("4x4"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn equivalent_puzzles_have_one_form(
        (original, shuffled) in any_puzzle()
            .prop_filter("no clash", |grid| grid.clashes().is_empty())
            .prop_flat_map(|grid| (Just(grid), permuted(grid)))
    ) {
        prop_assert_eq!(canonical(original), canonical(shuffled));
        prop_assert!(canonical(original).to_string() <= shuffled.to_string());
    }
}
