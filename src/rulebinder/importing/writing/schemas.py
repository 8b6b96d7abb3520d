"""Writes the schema of a kind that is new, or that needed other fields."""

import json

from rulebinder.content.schema.schema_files import read_schema
from rulebinder.content.wording import series
from rulebinder.content.yaml.decoding import read_text
from rulebinder.content.yaml.reader import read_yaml
from rulebinder.importing.fields.kind_plan import KindPlan
from rulebinder.importing.report import Report
from rulebinder.importing.writing.stage import Stage
from rulebinder.importing.writing.yaml_text import file_text


def write_schema(plan: KindPlan, stage: Stage, report: Report) -> None:
    schema, path = plan.final(), plan.path
    if schema is None:
        return
    if not plan.has_file:
        is_needless = ("$schema", "$id", "type")
        stage.put(
            path, file_text({key: part for key, part in schema.items() if key not in is_needless})
        )
        report.made.append(f"{path}, which says what fields {plan.kind.plural.lower()} have")
        return
    old = plan.found.get("properties", {})
    keys = [key for key, field in plan.fields.items() if field != old.get(key)]
    report.changed.append(f"{path}: {series(keys or ['required'], most=40)}")
    if path.lower().endswith(".json"):
        stage.put(path, json.dumps(schema, indent=2, ensure_ascii=False) + "\n")
    else:
        document = read_yaml(read_text(stage.root, path), path)[0]
        stage.edit(document, plan.in_file, schema, lambda d: read_schema(d.text, path)[0], path)
