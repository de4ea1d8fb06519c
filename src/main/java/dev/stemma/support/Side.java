package dev.stemma.support;

import dev.stemma.model.Bearing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some members of one record, counted both as recorded and with the same-origin decisions. */
record Side(Sentences.Role role, SeparateLines recorded, SeparateLines decided) {
  /** The origins of some members both ways. They are one object if nothing was decided. */
  record Counter(OriginSets recorded, OriginSets decided) {
    Side count(Sentences.Role role, List<Members.Member> members) {
      var asRecorded = new SeparateLines(recorded, members);
      return new Side(
          role, asRecorded, hasDecisions() ? new SeparateLines(decided, members) : asRecorded);
    }

    Side count(Members members, @Nullable Bearing side) {
      return count(Sentences.Role.of(side), members.on(side));
    }

    boolean hasDecisions() {
      return !decided.equals(recorded);
    }
  }

  SupportCount count() {
    return new SupportCount(
        recorded.members().size(),
        recorded.atMost(),
        decided.atMost(),
        recorded.isExact() && decided.isExact());
  }

  boolean shares() {
    return !decided.groups().isEmpty();
  }

  String sentence(Sentences sentences, String subject) {
    return sentences.about(subject, role, recorded, decided);
  }
}
