package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.Control;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The first links of a table, to be read aloud: one for each word, or three if there is one word.
 */
final class FirstLinks {
  private static final int OF_A_SOLE_WORD = 3;
  private static final int MOST_WORDS = 200;

  private final Map<String, Set<Stated>> byWord = new LinkedHashMap<>();

  private record Stated(Item from, String verb, Item to) {}

  void add(String word, Item from, String verb, Item to) {
    Set<Stated> first =
        byWord.size() < MOST_WORDS
            ? byWord.computeIfAbsent(word, key -> new LinkedHashSet<>())
            : byWord.get(word);
    if (first != null && first.size() < OF_A_SOLE_WORD) {
      first.add(new Stated(from, verb, to));
    }
  }

  List<Reading.Aloud> aloud(Function<String, Optional<Control>> meanings) {
    List<Reading.Aloud> all = new ArrayList<>();
    byWord.forEach(
        (word, links) -> {
          Optional<Control> meaning = meanings.apply(word);
          for (Stated link :
              links.stream().limit(byWord.size() == 1 ? OF_A_SOLE_WORD : 1).toList()) {
            all.add(
                new Reading.Aloud(
                    link.from().shown(),
                    UserText.caption(link.verb()),
                    link.to().shown(),
                    meaning.orElse(null)));
            meaning = Optional.empty();
          }
        });
    return all;
  }
}
