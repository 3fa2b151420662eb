"""The little algebra that both halves of the tuning share."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def cross(left: Array, right: Array) -> Array:
    """Row by row, every number on the left times every number on the right."""
    return (left[:, :, None] * right[:, None, :]).reshape(len(left), -1)
