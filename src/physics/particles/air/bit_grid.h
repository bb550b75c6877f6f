#pragma once

#include "slosh/base/vec.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace slosh::physics {

/// One bit for each cell of a grid. Each row is a whole number of words, and ends with a spare bit.
class BitGrid {
public:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;

    explicit BitGrid(glm::ivec2 size)
        : size_(size), stride_(size.x / word_bits + 1), words_(static_cast<std::size_t>(stride_) * size.y) {}

    glm::ivec2 size() const { return size_; }
    int stride() const { return stride_; }
    int word_count() const { return static_cast<int>(words_.size()); }
    Word& word(int index) { return words_[index]; }
    Word word(int index) const { return words_[index]; }

    /// These return a word of the bits that lie one cell to the left or to the right of a word's own.
    Word left_of(int index) const { return words_[index] << 1U | words_[index - 1] >> (word_bits - 1U); }
    Word right_of(int index) const { return words_[index] >> 1U | words_[index + 1] << (word_bits - 1U); }

    glm::ivec2 cell_of(int index, int bit) const {
        return {index % stride_ * word_bits + bit, index / stride_};
    }

    bool operator[](glm::ivec2 cell) const { return (words_[index_of(cell)] & bit_of(cell)) != 0; }
    void set(glm::ivec2 cell) { words_[index_of(cell)] |= bit_of(cell); }
    void reset(glm::ivec2 cell) { words_[index_of(cell)] &= ~bit_of(cell); }
    void clear() { std::fill(words_.begin(), words_.end(), 0); }

    /// Calls `visit(index, mask)` for the words that hold the cells of row `y` from `begin` up to `end`.
    template <class Visit>
    void for_each_word(int y, int begin, int end, const Visit& visit) const {
        for (int first = begin / word_bits * word_bits; first < end; first += word_bits) {
            const Word from_begin = ~Word{0} << static_cast<unsigned>(std::max(0, begin - first));
            const Word until_end = ~Word{0} >> static_cast<unsigned>(std::max(0, first + word_bits - end));
            visit(index_of({first, y}), from_begin & until_end);
        }
    }

    void set_span(int y, int begin, int end) {
        for_each_word(y, begin, end, [&](int index, Word mask) { words_[index] |= mask; });
    }

private:
    int index_of(glm::ivec2 cell) const {
        return cell.y * stride_ + static_cast<int>(static_cast<unsigned>(cell.x) / word_bits);
    }
    static Word bit_of(glm::ivec2 cell) { return Word{1} << (static_cast<unsigned>(cell.x) % word_bits); }

    glm::ivec2 size_;
    int stride_;
    std::vector<Word> words_;
};

/// Calls `visit(bit)` for each bit that is set, from the lowest.
template <class Visit>
void for_each_bit(BitGrid::Word word, const Visit& visit) {
    for (; word != 0; word &= word - 1) visit(std::countr_zero(word));
}

}  // namespace slosh::physics
