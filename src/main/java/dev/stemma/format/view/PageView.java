package dev.stemma.format.view;

import dev.stemma.model.Ref;
import dev.stemma.util.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one of a format's own pages shows.
 *
 * @param tab the name of the snapshot's tab under which it belongs
 * @param opening lines to stand under the title
 * @param about the record whose findings are listed, if the page is about one
 * @param paged the list, among its sections, that the request's offset and limit apply to
 */
public record PageView(
    String title,
    String tab,
    Card opening,
    @Nullable Ref about,
    List<Section> sections,
    Page<?> paged) {}
