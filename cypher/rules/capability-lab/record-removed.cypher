// rule: record-removed

// formats: capability_epistemics/v1, personal_history/v1, personal_legend/v1,
//   personal_legend_set/v1, achievement_families/v1, capability_catalog/v1
// needs: predecessor
// severity: error
// checked: by the common query
