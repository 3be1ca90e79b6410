#include "unity/handle_source.hpp"

#include <array>

#include "unity/spin_lock.hpp"

namespace cotween::detail {
namespace {

struct CellBlock {
  CellBlock* older;  ///< Keeps every block reachable, for leak checkers.
  std::array<HandleCell, 255> cells{};
};

constinit std::atomic_flag cells_in_use;
CellBlock* newest_cell_block = nullptr;
HandleCell* first_free_cell = nullptr;

}  // namespace

HandleCell* take_handle_cell(void* target) {
  const SpinLock lock{cells_in_use};
  if (!first_free_cell) {
    newest_cell_block = new CellBlock{newest_cell_block};
    for (HandleCell& cell : newest_cell_block->cells) {
      cell.target = first_free_cell;
      first_free_cell = &cell;
    }
  }
  HandleCell* const cell = first_free_cell;
  first_free_cell = static_cast<HandleCell*>(cell->target);
  cell->target = target;
  return cell;
}

void give_back_handle_cell(HandleCell* cell) {
  const SpinLock lock{cells_in_use};
  cell->generation.store(cell->generation.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
  cell->target = first_free_cell;
  first_free_cell = cell;
}

}  // namespace cotween::detail
