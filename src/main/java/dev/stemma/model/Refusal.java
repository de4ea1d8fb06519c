package dev.stemma.model;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** The input cannot be read as records, so nothing was stored. */
public final class Refusal extends Problem {
  private final transient List<Fault> faults;
  private final boolean truncated;

  /** {@code truncated} says that reading stopped at the limit, with more faults to come. */
  public Refusal(List<Fault> faults, boolean truncated) {
    super(
        Reason.REFUSED,
        "The input was refused for %s%s. Nothing was stored."
            .formatted(truncated ? "more than " : "", Words.count(faults.size(), "fault")));
    this.faults = List.copyOf(faults);
    this.truncated = truncated;
  }

  public static Refusal of(String file, String message) {
    return new Refusal(List.of(new Fault(Place.startOf(file), message)), false);
  }

  public List<Fault> faults() {
    return faults;
  }

  /** The same refusal, with each file's faults passed through {@code change}. */
  public Refusal mapByFile(BiFunction<String, List<Fault>, List<Fault>> change) {
    List<Fault> changed = new ArrayList<>();
    faults.stream()
        .collect(groupingBy(fault -> fault.place().file(), LinkedHashMap::new, toList()))
        .forEach((file, inFile) -> changed.addAll(change.apply(file, inFile)));
    return new Refusal(changed, truncated);
  }

  @Override
  protected Map<String, Object> extensions() {
    return new TreeMap<>(Map.of("errors", faults, "truncated", truncated));
  }
}
