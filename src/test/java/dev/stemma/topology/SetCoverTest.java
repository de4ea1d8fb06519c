package dev.stemma.topology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.RoaringBitmap;

class SetCoverTest {
  private static List<RoaringBitmap> randomSets(Random random, int sets, int elements, int size) {
    return Stream.generate(
            () -> RoaringBitmap.bitmapOfUnordered(random.ints(size, 0, elements).toArray()))
        .limit(sets)
        .toList();
  }

  private static RoaringBitmap union(List<RoaringBitmap> sets, Stream<Integer> chosen) {
    return RoaringBitmap.or(chosen.map(sets::get).iterator());
  }

  @Test
  void theCoverIsAsSmallAsExhaustiveSearchFinds() {
    var random = new Random(1);
    for (int round = 0; round < 600; round++) {
      List<RoaringBitmap> sets =
          randomSets(random, 2 + random.nextInt(12), 4 + random.nextInt(12), 2 + random.nextInt(4));
      RoaringBitmap all = RoaringBitmap.or(sets.iterator());
      int[] unions = new int[1 << sets.size()];
      int smallest = sets.size();
      for (int chosen = 1; chosen < unions.length; chosen++) {
        unions[chosen] =
            unions[chosen & (chosen - 1)]
                | sets.get(Integer.numberOfTrailingZeros(chosen)).stream()
                    .map(bit -> 1 << bit)
                    .sum();
        if (Integer.bitCount(unions[chosen]) == all.getCardinality()) {
          smallest = Math.min(smallest, Integer.bitCount(chosen));
        }
      }

      SetCover cover = SetCover.of(sets);

      assertThat(cover.exact()).isTrue();
      assertThat(cover.sets()).as("%s", sets).hasSize(smallest);
      assertThat(union(sets, cover.sets().stream()).toArray()).isEqualTo(all.toArray());
    }
  }

  @Test
  void aSearchThatRunsOutOfStepsSaysSoAndStillCovers() {
    List<RoaringBitmap> sets = randomSets(new Random(1), 300, 100, 5);

    SetCover cover = SetCover.within(1000, sets);

    assertThat(cover.exact()).isFalse();
    assertThat(union(sets, cover.sets().stream()).toArray())
        .isEqualTo(RoaringBitmap.or(sets.iterator()).toArray());
  }

  @Test
  void aRingOfFiveThousandIsSolvedExactly() {
    SetCover cover =
        SetCover.of(
            IntStream.range(0, 5001)
                .mapToObj(i -> RoaringBitmap.bitmapOfUnordered(i, (i + 1) % 5001))
                .toList());

    assertThat(cover.exact()).isTrue();
    assertThat(cover.sets()).hasSize(2501);
  }

  @Test
  void anOverviewOfThirtyReviewsIsSolvedExactly() {
    var random = new Random(1);
    for (int round = 0; round < 5; round++) {
      assertThat(SetCover.of(randomSets(random, 150, 30, 4)).exact()).isTrue();
    }
  }
}
