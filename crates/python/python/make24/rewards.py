"""Reward functions for TRL and verl: 1.0 for a correct final answer, and 0.0 for anything else."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypedDict

from make24._native import Scorer

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["make_trl", "make_verl", "trl", "verl"]


class _Options(TypedDict, total=False):
    target: int | None
    extract: str
    format_reward: float
    rules: str
    fractions: bool | None
    negatives: bool | None
    use: str | None


_scorer = lru_cache(maxsize=64)(Scorer)
_EXACT = Scorer()


def trl(completions: Iterable[object], **columns: Any) -> list[float]:
    """Reward each completion, plain or conversational, as TRL's trainers ask.

    The hands are in the column `nums`, `numbers` or `cards`. The targets are in `target` or `targets`, or else 24.
    """
    return _EXACT.trl(completions, columns)


def verl(
    data_source: object,
    solution_str: str,
    ground_truth: Mapping[str, Any] | str,
    extra_info: object = None,
    **options: Any,
) -> float:
    """Reward one response, as verl asks. `ground_truth` holds `numbers` and `target`.

    verl's `reward_kwargs` may hold the options of `make_trl`. Other keywords are verl's own, and are ignored.
    """
    if not options:
        return _EXACT.verl(solution_str, ground_truth)
    known = {name: value for name, value in options.items() if name in _Options.__annotations__}
    return _scorer(**known).verl(solution_str, ground_truth)


class _Reward:
    """A reward with options. Unlike a closure, it can be pickled into a worker process."""

    def __init__(self, name: str, options: _Options) -> None:
        self.__name__ = name
        self._options = options
        self._scorer = Scorer(**options)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.__name__, self._options)

    def __repr__(self) -> str:
        return f"<reward {self.__name__} {self._options}>"


class _TrlReward(_Reward):
    def __call__(self, completions: Iterable[object], **columns: Any) -> list[float]:
        return self._scorer.trl(completions, columns)


class _VerlReward(_Reward):
    def __call__(
        self,
        data_source: object,
        solution_str: str,
        ground_truth: Mapping[str, Any] | str,
        extra_info: object = None,
        **_: Any,
    ) -> float:
        return self._scorer.verl(solution_str, ground_truth)


def make_trl(*, name: str = "make24", **options: Unpack[_Options]) -> _TrlReward:
    """Make a reward like `trl`, with other options.

    Args:
        name: The reward's `__name__`, under which TRL logs it.
        **options: `rules`, `fractions`, `negatives`, `use` and `extract`, as for `make24.check`;
            `target`, for data that has none; and `format_reward`, from 0 to 1, for an answer that
            is a readable sum but is not correct.
    """
    return _TrlReward(name, options)


def make_verl(*, name: str = "make24", **options: Unpack[_Options]) -> _VerlReward:
    """Make a reward like `verl`, with the options of `make_trl`."""
    return _VerlReward(name, options)
