"""How a runner moves in the boulder's tunnel. The odds and the tracker share it."""

from dataclasses import dataclass, replace

from rulebinder.play import Context, Rule


@dataclass(frozen=True)
class Runner:
    square: int
    down: bool = False
    stumbled: bool = False  # fell last turn, so has no momentum


@dataclass(frozen=True)
class Tunnel:
    length: int
    head_start: int
    boulder_speed: int
    momentum_loss: int
    stand_cost: int

    @classmethod
    def of(cls, rule: Rule) -> "Tunnel":
        tunnel = cls(*(rule.number(key) for key in cls.__dataclass_fields__))
        if tunnel.boulder_speed < 1:
            raise ValueError("`boulder_speed` must be at least 1, or the run never ends")
        return tunnel

    def get_going(self, runner: Runner, points: int) -> tuple[Runner, int]:
        """The runner once last turn's fall is paid for, and the points left to spend."""
        points -= self.momentum_loss * runner.stumbled + self.stand_cost * runner.down
        return Runner(runner.square, down=runner.down and points < 0), max(points, 0)

    def run(self, runner: Runner, points: int, trips: bool) -> Runner:
        moved = replace(runner, square=min(runner.square + points, self.length))
        return replace(moved, down=True, stumbled=True) if trips else moved

    def is_safe(self, runner: Runner) -> bool:
        return runner.square >= self.length

    def is_crushed(self, runner: Runner, boulder: int) -> bool:
        return not self.is_safe(runner) and runner.square <= boulder


def dice_counts(rule: Rule) -> range:
    return range(1, rule.number("most_dice") + 1)


def dice_label(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def extra_dice(ctx: Context, count: int) -> str:
    return " + ".join([ctx.entry["die"]] * count)
