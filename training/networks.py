"""The two networks. Both take RGB from 0 to 255. static/js/photo/ reads their outputs in this order."""

import torch
from torch import Tensor, nn

STRIDE = 4
"""Pixels to a cell of the finder's map."""
USUAL_LETTER = 16


def _layers(*steps: tuple[int, int]) -> nn.Sequential:
    """Convolutions on RGB, each given by its channels and its stride."""
    layers: list[nn.Module] = []
    before = 3
    for channels, stride in steps:
        layers += [
            nn.Conv2d(before, channels, 3, stride, 1, bias=False),
            nn.BatchNorm2d(channels),
            nn.ReLU(True),
        ]
        before = channels
    return nn.Sequential(*layers)


class Finder(nn.Module):
    """For each cell: a letter's score, its x and y offset, its direction's cosine and sine, its log size."""

    def __init__(self) -> None:
        super().__init__()
        self.body = _layers((16, 2), (32, 2), (32, 1), (48, 2), (48, 1), (48, 1))
        self.wider = nn.Sequential(
            nn.Conv2d(48, 48, 3, padding=2, dilation=2, bias=False), nn.BatchNorm2d(48), nn.ReLU(True)
        )
        self.head = nn.Sequential(
            nn.Conv2d(48, 48, 1), nn.ReLU(True), nn.Conv2d(48, 6 * 4, 1), nn.PixelShuffle(2)
        )
        nn.init.constant_(self.head[2].bias[:4], -4)

    def forward(self, photo: Tensor) -> Tensor:
        # In logarithms, a shadow changes no edge.
        features = self.body(torch.log(photo + 16) - 4.8)
        return self.head(features + self.wider(features))


class Namer(nn.Module):
    """Reads an upright close-up of a find, and a small view of what lies around it."""

    OUTPUTS = (1, 14, 4, 1, 2, 4)
    """Real, ranks, suits and right; the card's centre; a correction of x, y, direction and log size."""

    def __init__(self) -> None:
        super().__init__()
        self.close = _layers((32, 2), (48, 2), (64, 1), (96, 2), (96, 1), (96, 2))
        self.around = _layers((16, 2), (24, 2), (32, 1), (48, 2), (48, 1), (64, 2))
        self.head = nn.Sequential(
            nn.Linear(96 * 4 * 3 + 64 * 3 * 3, 256, bias=False),
            nn.BatchNorm1d(256),
            nn.ReLU(True),
            nn.Linear(256, 192),
            nn.ReLU(True),
            nn.Linear(192, sum(self.OUTPUTS)),
        )

    def forward(self, close: Tensor, around: Tensor) -> Tensor:
        features = self.close(_levelled(close)).flatten(1), self.around(_levelled(around)).flatten(1)
        return self.head(torch.cat(features, 1))


def _levelled(crops: Tensor) -> Tensor:
    """The lightest part is taken for white paper, whatever the light's strength and colour."""
    return (crops + 4) / (crops.amax((2, 3), keepdim=True) + 4) * 4 - 3
