package org.nonet.core.internal.search;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Fills a classic 9x9 at random. */
public final class RandomGrid {
  private final BandGrid grid = new BandGrid();
  private final RandomGenerator random;

  private RandomGrid(RandomGenerator random) {
    this.random = random;
  }

  /** Returns the digit of each cell. */
  public static int[] fill(RandomGenerator random) {
    RandomGrid filler = new RandomGrid(random);
    do {
      filler.dealDiagonalBoxes();
    } while (!filler.complete());
    return filler.grid.spell(new int[81]);
  }

  /** These three boxes do not see each other. */
  private void dealDiagonalBoxes() {
    int[] anywhere = new int[BandGrid.MASKS];
    Arrays.fill(anywhere, Bands.ALL_CELLS);
    grid.load(new int[3], new int[BandGrid.MASKS], anywhere);
    int[] digits = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    for (int band = 0; band < 3; band++) {
      for (int place = 8; place >= 0; place--) {
        int drawn = random.nextInt(place + 1);
        int digit = digits[drawn];
        digits[drawn] = digits[place];
        digits[place] = digit;
        grid.place(9 * band + digit, place / 3 * 9 + 3 * band + place % 3);
      }
    }
  }

  private boolean complete() {
    int band = 0;
    while (true) {
      if (!grid.propagate()) {
        if (!grid.backtrack()) {
          return false;
        }
      } else if (grid.isFull()) {
        return true;
      } else {
        while (grid.open(band) == 0) {
          band = (band + 1) % 3;
        }
        int cell = anyBit(grid.pairs(band) != 0 ? grid.pairs(band) : grid.open(band));
        grid.guess(9 * band + anyBit(grid.digits(band, cell)), cell);
      }
    }
  }

  private int anyBit(int bits) {
    int left = bits;
    for (int skipped = random.nextInt(Integer.bitCount(bits)); skipped > 0; skipped--) {
      left &= left - 1;
    }
    return Integer.numberOfTrailingZeros(left);
  }
}
