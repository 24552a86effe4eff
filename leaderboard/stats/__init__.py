"""Pure functions on arrays. Accuracy is a percentage unless a name says otherwise; NaN is unknown."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
