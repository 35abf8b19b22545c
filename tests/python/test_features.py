"""Launch attributes, tensor maps, surfaces, managed memory and limits."""

import copy

import pytest


@pytest.fixture(scope="module")
def features(kiln, source_dir):
    return kiln.build(source_dir / "tests/gpu/kernels/features.cu", options=["--no-cache"])


def test_attributes_reach_the_driver_on_every_launch(kiln, module, stand_in):
    data = kiln.zeros(4, "float32")
    marked = module["scale"].with_shape(1, 4, dependent=True, priority=-2, carveout=50)
    for launch, wanted in [(marked, (True, -2, 50)), (module["scale"][1, 4], (False, 0, -1))] * 3:
        launch(data, data, 1, 4)
        seen = stand_in.launch
        assert (seen.is_dependent, seen.priority, seen.carveout) == wanted


@pytest.mark.parametrize("wrong", [{"priority": 0.5}, {"carveout": 101}, {"carveout": -1}])
def test_a_wrong_attribute_is_refused(kiln, module, wrong):
    with pytest.raises(kiln.ArgumentError, match=r"priority|carve"):
        module["nothing"].with_shape(1, 1, **wrong)()


def test_the_host_views_managed_memory_in_place(kiln, np):
    data = kiln.array([1, 2], "int32", managed=True)
    for each in (data, copy.copy(data)):
        np.asarray(each)[1] = 7
        assert each.tolist() == [1, 7]
    with pytest.raises(kiln.ArgumentError, match="either pinned or managed"):
        kiln.empty(1, "int32", pinned=True, managed=True)


def test_a_limit_is_kept(kiln):
    device = kiln.Device()
    usual = device.limit("stack")
    device.set_limit("stack", usual + 4096)
    assert device.limit("stack") == usual + 4096
    device.set_limit("stack", usual)
    with pytest.raises(kiln.ArgumentError, match="heap"):
        device.limit("other")


def test_only_a_writable_texture_has_a_surface(kiln):
    texels = kiln.array([[1, 2], [3, 4]], "float32")
    assert kiln.Texture(texels, writable=True).surface
    with pytest.raises(kiln.ArgumentError, match=r"(?i)writable"):
        _ = kiln.Texture(texels).surface


def test_a_kernel_writes_to_a_surface(gpu, kiln, features):
    texture = kiln.Texture(kiln.array([[1, 2], [3, 4]], "float32"), writable=True)
    features["add_to_texel"][1, 1](texture.surface, 0, 1, 10)
    assert texture.read().tolist() == [[1, 2], [13, 4]]


def test_a_kernel_copies_a_box_through_a_tensor_map(gpu, kiln, np, features):
    rows = np.arange(64, dtype="f4").reshape(4, 16)
    out = kiln.zeros((2, 8), "float32")
    features["fetch_box"][1, 1](kiln.TensorMap(kiln.array(rows), box=(2, 8)), 4, 1, out)
    assert out.tolist() == rows[1:3, 4:12].tolist()


def test_a_dependent_kernel_starts_early(gpu, kiln, features):
    stream, flags = kiln.Stream(), kiln.zeros(4, "int32")
    follow = features["follow"].with_shape(1, 1, stream=stream, dependent=True)
    follow(kiln.zeros(4, "int32"))  # Its code is loaded now, and not while the first one runs.
    features["wait_for_next"][1, 1, 0, stream](flags)
    follow(flags)
    assert flags.tolist() == [1, 1, 42, 42]
