"""What viewers are told, a subject to a file."""

from astrolabio.games.retribution.events.by_hand import (
    Answered,
    Confided,
    IncidentReferred,
    MissionReferred,
    Proclaimed,
    Requested,
)
from astrolabio.games.retribution.events.deeds import (
    Attacked,
    Audited,
    Dealt,
    Doomed,
    Gamble,
    GenesGained,
    GeneUsed,
    Inherited,
    ListTried,
    ListUnlocked,
    LuckSpent,
    Obstacle,
    PowerFailed,
    Reordered,
    RoleSeen,
    Rolled,
    Sheltered,
    SideSeen,
    Survived,
    Targeted,
    TeamMet,
    TieBroken,
    TraitorJoined,
    VoteChanged,
    Weapon,
)
from astrolabio.games.retribution.events.goods import (
    CardGained,
    CardLost,
    Collected,
    Crafted,
    Discarded,
    Dismantled,
    Gave,
    GiftReturned,
    ItemGained,
    ItemsLost,
    ItemUsed,
    PiecesGained,
    PiecesLost,
    PrizeLost,
    Source,
)
from astrolabio.games.retribution.events.incidents import (
    Acted,
    BombFound,
    Declared,
    EffectRolled,
    IncidentBegan,
    IncidentDeclined,
    IncidentEnded,
    InfectionEnded,
    MarketClosed,
    RaidEnded,
    RocksPassed,
    Searched,
    Slept,
    Twisted,
    WormholePassed,
)
from astrolabio.games.retribution.events.missions import (
    Foretold,
    MissionBegan,
    MissionEnded,
    MissionRolled,
    MissionSkipped,
    NamesHeard,
    PlanChosen,
    Unpaid,
)
from astrolabio.games.retribution.events.news import (
    Claimed,
    Dawned,
    DealtAnew,
    Died,
    Embarked,
    News,
    NightFell,
    NobodyFell,
    NobodyLynched,
    Tally,
    VoteClosed,
    Voted,
    VoteMissed,
    VotesCleared,
    VotesStand,
    VoteWithdrawn,
    VoyageEnded,
)
from astrolabio.games.retribution.events.ship import (
    Bounced,
    BridgeVoted,
    CourseSet,
    DoorForced,
    DoorSwitched,
    EngineBroken,
    EngineFailed,
    EngineRepaired,
    EngineSabotaged,
    Gathered,
    Harm,
    HullDamaged,
    HullMended,
    LockedOut,
    SaboteurExposed,
    ShipReported,
    Travelled,
    VoteStood,
    Walked,
)

__all__ = [
    "Acted", "Answered", "AnyEvent", "Attacked", "Audited", "BombFound", "Bounced", "BridgeVoted",
    "CardGained", "CardLost", "Claimed", "Collected", "Confided", "CourseSet", "Crafted", "Dawned", "Dealt",
    "DealtAnew", "Declared", "Died", "Discarded", "Dismantled", "Doomed", "DoorForced", "DoorSwitched",
    "EffectRolled", "Embarked", "EngineBroken", "EngineFailed", "EngineRepaired", "EngineSabotaged",
    "Foretold", "Gamble", "Gathered", "Gave", "GeneUsed", "GenesGained", "GiftReturned", "Harm",
    "HullDamaged", "HullMended", "IncidentBegan", "IncidentDeclined", "IncidentEnded", "IncidentReferred",
    "InfectionEnded", "Inherited", "ItemGained", "ItemUsed", "ItemsLost", "ListTried", "ListUnlocked",
    "LockedOut", "LuckSpent", "MarketClosed", "MissionBegan", "MissionEnded", "MissionReferred",
    "MissionRolled", "MissionSkipped", "NamesHeard", "News", "NightFell", "NobodyFell", "NobodyLynched",
    "Obstacle", "PiecesGained", "PiecesLost", "PlanChosen", "PowerFailed", "PrizeLost", "Proclaimed",
    "RaidEnded", "Reordered", "Requested", "RocksPassed", "RoleSeen", "Rolled", "SaboteurExposed",
    "Searched", "Sheltered", "ShipReported", "SideSeen", "Slept", "Source", "Survived", "Tally", "Targeted",
    "TeamMet", "TieBroken", "TraitorJoined", "Travelled", "Twisted", "Unpaid", "VoteChanged", "VoteClosed",
    "VoteMissed", "VoteStood", "VoteWithdrawn", "Voted", "VotesCleared", "VotesStand", "VoyageEnded",
    "Walked", "Weapon", "WormholePassed",
]  # fmt: skip

AnyEvent = (
    Embarked | VoyageEnded | NightFell | Dawned | ShipReported
    | Voted | VoteWithdrawn | VotesCleared | VoteMissed | VoteClosed | Claimed | Died | NobodyFell
    | HullDamaged | HullMended | EngineSabotaged | SaboteurExposed | EngineFailed | EngineRepaired
    | Travelled | DoorSwitched | CourseSet
    | IncidentBegan | Twisted | Declared | Slept | MarketClosed | InfectionEnded | WormholePassed
    | RocksPassed | BombFound | RaidEnded | MissionBegan | MissionSkipped | MissionEnded
    | Gathered | Bounced | Walked | PiecesGained | PiecesLost | ItemGained | ItemsLost | CardGained
    | Crafted | Discarded | Dismantled | Collected | Gave | GiftReturned | ItemUsed
    | Dealt | TeamMet | VoteChanged | PowerFailed | SideSeen | RoleSeen | Targeted | Reordered | Inherited
    | Audited | LuckSpent | Attacked | Survived | Doomed | GeneUsed | GenesGained | TraitorJoined
    | ListUnlocked | ListTried | Rolled | BridgeVoted | Acted | Searched
    | PlanChosen | MissionRolled | Unpaid | Foretold | NamesHeard
    | VotesStand | NobodyLynched | PrizeLost | VoteStood | TieBroken | DealtAnew | LockedOut | CardLost
    | IncidentEnded | IncidentDeclined | EffectRolled | EngineBroken | DoorForced | Sheltered
    | Answered | Requested | IncidentReferred | MissionReferred | Proclaimed | Confided
)  # fmt: skip
