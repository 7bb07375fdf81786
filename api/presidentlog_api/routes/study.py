from collections.abc import Sequence

from presidentlog.answers.access import GameLink
from presidentlog.answers.study import EndgameView, RoundReplay, Tried, VariationView
from presidentlog.inputs import WrittenAction
from presidentlog.reviews.story import Story
from presidentlog.reviews.told import RoundReview
from presidentlog_api import links
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, commands, views
from presidentlog_schemas import requests

blueprint = Blueprint("study", "Replaying and analysing.")


@blueprint.get("/games/<id>/rounds/<int:number>/frames")
@blueprint.query(requests.FramesQuery)
@blueprint.answers(200)
def get_frames(id: str, number: int, seat: str | None, at: int | None) -> RoundReplay:
    """A round's frames: the table and the hands after each action"""
    return views().study.round(caller(), id, number, seat, at)


@blueprint.get("/games/<id>/rounds/<int:number>/review")
@blueprint.query(requests.ReviewQuery)
@blueprint.answers(200)
def get_review(id: str, number: int, is_partial: bool) -> RoundReview:
    """A finished round's chances, luck and choices

    The first request takes some seconds, and the review is then remembered until the round is corrected.
    """
    return commands().reviews.review(caller(), id, number, is_partial)


@blueprint.get("/games/<id>/story")
@blueprint.answers(200)
def get_story(id: str) -> Story:
    """Each finished round with what was remarkable in it, and the game's awards"""
    return views().stories.story(caller(), id)


@blueprint.post("/games/<id>/tries")
@blueprint.body(requests.TryRequest)
@blueprint.answers(200)
def try_again(id: str, action_id: int, player: str, instead: bool, moves: Sequence[str], hint: bool) -> Tried:
    """Play one hand of a finished round against the computer, and store nothing"""
    return views().tries.tried(caller(), id, action_id, player, instead, moves, hint)


@blueprint.post("/games/<id>/link")
@blueprint.body(requests.InvitationRequest)
@blueprint.answers(200)
def make_link(id: str, page: str) -> GameLink:
    """Links that hold the finished rounds themselves, and open in any copy of the app"""
    return links.game_link(page, views().games.packed(caller(), id))


@blueprint.get("/games/<id>/rounds/<int:number>/endgame")
@blueprint.answers(200)
def get_endgame(id: str, number: int) -> EndgameView:
    """The best place that each player could force in the endgame, with all cards seen"""
    return views().study.endgame(caller(), id, number)


@blueprint.post("/games/<id>/variations")
@blueprint.body(requests.VariationRequest)
@blueprint.answers(200)
def play_variation(id: str, action_id: int, variation: Sequence[WrittenAction]) -> VariationView:
    """Play out another line, and store nothing. To keep it, send it as an annotation"""
    return views().study.variation(caller(), id, action_id, variation)
