package dev.stemma.format.table.bibliography;

import dev.stemma.model.Publication;
import java.util.List;

/**
 * One entry of a list of references. What it does not say is empty.
 *
 * @param line where it begins
 * @param title as it is written. That of {@code paper} lacks any mark of a retraction
 * @param authors as they are written
 * @param date a year, a month or a day, in ISO form
 * @param registered the trials of which it says that it is a report, by registry id
 * @param study what a review calls the study of which it is a report
 * @param cited its own references, each as an identifier, or else as its text
 * @param isVolume whether it is there only for other entries to name, as proceedings are
 * @param damage ends the sentence "This entry ...", if something is wrong with it
 */
public record Reference(
    int line,
    String title,
    Publication paper,
    List<String> authors,
    String date,
    List<String> registered,
    String study,
    List<Update> updates,
    List<String> cited,
    boolean isVolume,
    String damage) {

  /** Whether it has anything to be known by. */
  public boolean isIdentified() {
    return !title.isEmpty() || !paper.ids().isEmpty();
  }

  /** Its identifier that begins so, or nothing. */
  public String id(String scheme) {
    return paper.ids().stream().filter(id -> id.startsWith(scheme)).findFirst().orElse("");
  }
}
