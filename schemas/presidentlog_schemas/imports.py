"""What a file would add to the store."""

from marshmallow import fields

from presidentlog.answers import imports
from presidentlog.bringing import proposal
from presidentlog.league import namesakes
from presidentlog.sheets import cells
from presidentlog_schemas import common
from presidentlog_schemas.answer import Answer
from presidentlog_schemas.common import about


class GamePreview(Answer[imports.GamePreview]):
    title = fields.String(required=True)
    date = fields.String(required=True, allow_none=True)
    rules = fields.String(required=True)
    players = common.strings(required=True)
    rounds = fields.Integer(required=True)
    findings = fields.Integer(required=True)
    status = common.one_of(imports.Prospect, required=True)
    stored_as = fields.String(metadata=about("The game that it is, continues, or differs from."))
    difference = fields.String()
    lines = common.strings(required=True, metadata=about("The first of them, in the notation."))
    more_lines = fields.Integer(required=True)


class Fault(Answer[imports.Fault]):
    code = fields.String(required=True)
    message = fields.String(required=True)
    line = fields.Integer(metadata=about("Or row."))
    cells = common.strings(required=True, metadata=about("That row. A line of text is one cell."))
    column = fields.Integer(metadata=about("The cell at fault, from 0."))


class Namesakes(Answer[namesakes.Namesakes]):
    written = fields.String(required=True)
    known = common.strings(required=True, metadata=about("Players that it may be, the likeliest first."))
    is_sure = fields.Boolean(required=True, metadata=about("The league counts it as the first of them already."))


class Part(Answer[proposal.Part]):
    id = fields.String(required=True, metadata=about("To answer, send `role=ID=CHOICE`."))
    kind = common.one_of(proposal.PartKind, required=True)
    role = fields.String(required=True, allow_none=True, metadata=about("Null while it is a question."))
    choices = common.strings(required=True, metadata=about("The likeliest first."))
    why = fields.String(required=True, metadata=about("The question, or what there is to know of its role."))
    example = fields.String(required=True, metadata=about("Of an answer in one's own words, if it takes one."))
    tab = fields.String(metadata=about("With `row` and `column`, where it is among `rows`."))
    row = fields.Integer(attribute="row_number")
    column = fields.Integer()


class FileRow(Answer[cells.Row]):
    tab = fields.String(required=True)
    number = fields.Integer(required=True)
    cells = common.strings(required=True, metadata=about("A line of text is one cell."))


class Prospective(Answer[imports.Prospective]):
    name = fields.String(required=True)
    points = fields.Integer(required=True)
    rounds = fields.Integer(required=True)
    gained = fields.Integer(required=True, metadata=about("Of those points, by this file."))


class FilePreview(Answer[imports.FilePreview]):
    kind = common.one_of(imports.FileKind, required=True)
    fault = fields.Nested(Fault, metadata=about("Why it cannot be read, or its questions."))
    games = common.many(GamePreview, required=True, metadata=about("At most 20, those that would change first."))
    counts = common.by_name(fields.Integer(), required=True, metadata=about("Of all its games, by status."))
    names = common.many(Namesakes, required=True)
    warnings = common.strings(required=True)
    takes_rules = fields.Boolean(required=True, metadata=about("It names no rules, or others might mend its fault."))
    parts = common.many(Part, required=True, metadata=about("Its tabs, columns and lines, and any questions."))
    rows = common.many(FileRow, required=True, metadata=about("The first of each tab, and any that a part is about."))
    league = common.many(Prospective, required=True, metadata=about("The table of all games, as it would be."))
